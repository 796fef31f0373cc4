package dev.jsonsample.internal.core.json.parse;

/**
 * Thrown where the bytes are not JSON. It is also thrown at the end of each buffer, so it is cheap:
 * it has no stack trace, and whoever catches it decides what it means.
 */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int position;
  private final String expected;

  public SyntaxError(int position, String expected) {
    super(expected, null, false, false);
    this.position = position;
    this.expected = expected;
  }

  /** The index in the cursor's bytes. */
  public int position() {
    return position;
  }

  /** What would have been valid there, to follow the word "expected". */
  public String expected() {
    return expected;
  }
}

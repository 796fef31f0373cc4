package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.value.NumberText;

/**
 * Scans the JSON number at a {@link JsonCursor}. Scanning never throws and never moves the cursor,
 * so the caller can treat "no number" and "does not fit" alike.
 */
public final class NumberToken extends NumberText {
  /** Jackson refuses a longer number. */
  private static final int SPARK_MAX_LENGTH = 1000;

  private final JsonCursor in;

  /** Where the cursor goes when it passes the number that was scanned last. */
  private int next;

  public NumberToken(JsonCursor in) {
    this.in = in;
  }

  /** Whether a finite number starts at the cursor. */
  public boolean scan() {
    return scanAt(in.position);
  }

  /** Whether a finite number starts at an index of the cursor's bytes. */
  public boolean scanAt(int index) {
    return scanAt(index, false);
  }

  /**
   * Whether the string at the cursor holds just a number, where {@code +7} and {@code 007} pass.
   */
  public boolean scanQuoted() {
    return in.peek() == '"' && scanAt(in.position + 1, true) && in.bytes[end()] == '"';
  }

  private boolean scanAt(int from, boolean quoted) {
    if (!scan(in.bytes, from, quoted)) {
      return false;
    }
    if (end() - from >= SPARK_MAX_LENGTH) {
      in.noteSparkMayDiffer();
    }
    next = quoted ? end() + 1 : end();
    return true;
  }

  /** Moves the cursor past the number, and past its closing quote if it has one. */
  public void consume() {
    in.position = next;
  }
}

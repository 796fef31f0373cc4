package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.value.NumberText;

/**
 * The number at the cursor. Scanning never throws and never moves the cursor, so the caller can
 * treat "no number" and "does not fit" alike.
 */
public final class NumberToken extends NumberText {
  /** Jackson refuses a longer number. */
  private static final int SPARK_MAX_LENGTH = 1000;

  private final JsonCursor in;

  public NumberToken(JsonCursor in) {
    this.in = in;
  }

  /** Whether a JSON number starts at the cursor. */
  public boolean scan() {
    return scanAt(in.position, false);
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
    return true;
  }

  /** Moves the cursor past the number, and past its closing quote if it has one. */
  public void consume() {
    in.position = start() == in.position ? end() : end() + 1;
  }
}

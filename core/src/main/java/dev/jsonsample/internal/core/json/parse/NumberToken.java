package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.text.Swar;

/**
 * The number that was scanned last, as sign × digits × 10^exponent. One instance is reused.
 *
 * <p>Scanning never throws and never moves the cursor, so the caller can treat "no number" and
 * "does not fit" alike.
 */
public final class NumberToken {
  /** Jackson refuses a longer number. */
  private static final int SPARK_MAX_LENGTH = 1000;

  /** An exponent stops growing here, far beyond any type and any count of digits. */
  private static final long HUGE_EXPONENT = 1L << 40;

  private final JsonCursor in;
  private int start;
  private int end;

  boolean negative;

  /** The text of the digits, with the decimal point if there is one. */
  int digitsStart;

  int digitsEnd;
  int digitCount;

  /** The digits as one integer. Meaningless if there are more than {@link Digits#SAFE_COUNT}. */
  long digits;

  long exponent;

  public NumberToken(JsonCursor in) {
    this.in = in;
  }

  /** Whether a JSON number starts at the cursor. */
  public boolean scan() {
    return scan(in.position, false);
  }

  /**
   * Whether the string at the cursor holds just a number, where {@code +7} and {@code 007} pass.
   */
  public boolean scanQuoted() {
    return in.peek() == '"' && scan(in.position + 1, true) && in.bytes[end] == '"';
  }

  private boolean scan(int from, boolean quoted) {
    byte[] bytes = in.bytes;
    start = from;
    negative = bytes[from] == '-';
    int first = negative || (quoted && bytes[from] == '+') ? from + 1 : from;
    digits = 0;
    int at = appendDigits(bytes, first);
    if (at == first || (bytes[first] == '0' && at > first + 1 && !quoted)) {
      return false;
    }
    digitsStart = first;
    digitCount = at - first;
    exponent = 0;
    if (bytes[at] == '.') {
      int fraction = at + 1;
      at = appendDigits(bytes, fraction);
      if (at == fraction) {
        return false;
      }
      digitCount += at - fraction;
      exponent = (long) fraction - at;
    }
    digitsEnd = at;
    end = at;
    if ((bytes[at] | 0x20) == 'e' && !scanExponent(bytes, at + 1)) {
      return false;
    }
    if (end - from >= SPARK_MAX_LENGTH) {
      in.noteSparkMayDiffer();
    }
    return true;
  }

  private int appendDigits(byte[] bytes, int from) {
    int at = from;
    int count;
    do {
      long word = Swar.get(bytes, at);
      count = Digits.count(word);
      digits = Digits.append(digits, word, count);
      at += count;
    } while (count == Long.BYTES);
    return at;
  }

  private boolean scanExponent(byte[] bytes, int from) {
    int first = bytes[from] == '-' || bytes[from] == '+' ? from + 1 : from;
    long written = 0;
    for (end = first; bytes[end] >= '0' && bytes[end] <= '9'; end++) {
      written = Math.min(written * 10 + bytes[end] - '0', HUGE_EXPONENT);
    }
    exponent += bytes[from] == '-' ? -written : written;
    return end > first;
  }

  /** Moves the cursor past the number, and past its closing quote if it has one. */
  public void consume() {
    in.position = start == in.position ? end : end + 1;
  }

  /** Whether it is written with no fraction and no exponent. */
  public boolean isInteger() {
    return end - digitsStart == digitCount;
  }

  /** Whether it is such an integer, and {@link #smallInteger} holds it. */
  public boolean isSmallInteger() {
    return isInteger() && digitCount <= Digits.SAFE_COUNT;
  }

  public long smallInteger() {
    return negative ? -digits : digits;
  }

  byte[] bytes() {
    return in.bytes;
  }

  String text() {
    return new String(in.bytes, start, end - start, ISO_8859_1);
  }
}

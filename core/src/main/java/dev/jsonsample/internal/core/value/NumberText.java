package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.text.Swar;

/**
 * A decimal number in ASCII, scanned into sign × digits × 10^exponent. {@link FixedPoint} and
 * {@link FloatingPoint} turn it into a value. One instance is reused, so scanning allocates
 * nothing.
 *
 * <p>The bytes must go on for eight more after the number, since digits are read a word at a time.
 */
public class NumberText {
  /** An exponent stops growing here, far beyond any type and any count of digits. */
  private static final long HUGE_EXPONENT = 1L << 40;

  /** The text, as a range of these bytes. */
  byte[] bytes = new byte[0];

  int start;
  int end;

  boolean negative;

  /** The range of the digits, with the decimal mark if there is one. */
  int digitsStart;

  int digitsEnd;
  int digitCount;

  /** The digits as one integer. Meaningless if there are more than {@link Digits#SAFE_COUNT}. */
  long digits;

  long exponent;

  /**
   * Whether a number starts at {@code from}, by JSON's grammar. If {@code lenient}, a plus sign and
   * leading zeros pass too.
   */
  public final boolean scan(byte[] bytes, int from, boolean lenient) {
    return scan(bytes, from, lenient, '.');
  }

  /** The same with a point or a comma as the decimal mark. */
  final boolean scan(byte[] bytes, int from, boolean lenient, char decimalMark) {
    // The array seldom changes, and storing a reference costs a write barrier.
    if (this.bytes != bytes) {
      this.bytes = bytes;
    }
    start = from;
    negative = bytes[from] == '-';
    int first = negative || (lenient && bytes[from] == '+') ? from + 1 : from;
    digits = 0;
    int at = appendDigits(bytes, first);
    if (at == first || (bytes[first] == '0' && at > first + 1 && !lenient)) {
      return false;
    }
    digitsStart = first;
    digitCount = at - first;
    exponent = 0;
    if (bytes[at] == decimalMark) {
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
    return (bytes[at] | 0x20) != 'e' || scanExponent(bytes, at + 1);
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

  public final int end() {
    return end;
  }

  /** Whether it is written with no fraction and no exponent. */
  public final boolean isInteger() {
    return end - digitsStart == digitCount;
  }

  /** Whether it is such an integer, and {@link #smallInteger} holds it. */
  public final boolean isSmallInteger() {
    return isInteger() && digitCount <= Digits.SAFE_COUNT;
  }

  public final long smallInteger() {
    return negative ? -digits : digits;
  }

  final String text() {
    return new String(bytes, start, end - start, ISO_8859_1).replace(',', '.');
  }
}

package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.text.Swar.EACH_BYTE;

import dev.jsonsample.internal.core.text.Swar;

/**
 * Prints numbers in ASCII, for JSON and CSV alike, so that they read back as the same values. It
 * allocates nothing, and is not thread-safe.
 *
 * <p>Each method writes at an index and returns the index after the text. Digits are stored a word
 * at a time, so {@link #ROOM} bytes from that index must be free to be overwritten.
 */
public final class NumberPrinter {
  public static final int ROOM = 48;

  private static final int EIGHT_DIGITS = 100_000_000;

  // A double has no exponent if its first digit stands for one of these powers of ten.
  private static final int MIN_PLAIN_POWER = -4;
  private static final int MAX_PLAIN_POWER = 15;

  private final ShortestDecimal shortest = new ShortestDecimal();

  public static int printLong(long value, byte[] to, int at) {
    if (value >= 0 && value <= 9) { // As most counts and codes are.
      to[at] = (byte) ('0' + value);
      return at + 1;
    }
    to[at] = '-';
    int start = value < 0 ? at + 1 : at;
    if (value > -EIGHT_DIGITS && value < EIGHT_DIGITS) {
      long digits = eightDigits((int) Math.abs(value));
      // The zeros that lead the number are the word's lowest bytes. Zero itself keeps one.
      int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
      Swar.put(to, start, (digits + '0' * EACH_BYTE) >>> (zeros << 3));
      return start + Long.BYTES - zeros;
    }
    int end = printLong(Math.abs(value / EIGHT_DIGITS), to, start);
    return printPadded((int) Math.abs(value % EIGHT_DIGITS), Long.BYTES, to, end);
  }

  /** Prints one to eight digits, with leading zeros. */
  static int printPadded(int value, int width, byte[] to, int at) {
    Swar.put(to, at, (eightDigits(value) + '0' * EACH_BYTE) >>> ((Long.BYTES - width) << 3));
    return at + width;
  }

  /** Prints unscaled × 10^-scale with all the digits of its scale, which is from 0 to 20. */
  public static int printDecimal(long unscaled, int scale, byte[] to, int at) {
    int end = printLong(unscaled, to, at);
    if (scale == 0) {
      return end;
    }
    int start = unscaled < 0 ? at + 1 : at;
    for (; end - start <= scale; end++) {
      insert('0', to, start, end);
    }
    return insert('.', to, end - scale, end);
  }

  /** Prints a finite value in its shortest form. It has a point, so that it infers as DOUBLE. */
  public int printDouble(double value, byte[] to, int at) {
    to[at] = '-';
    int start = Double.doubleToRawLongBits(value) < 0 ? at + 1 : at;
    if (value == 0) {
      return printDecimal(0, 1, to, start);
    }
    shortest.set(Math.abs(value));
    return printShortest(to, start);
  }

  /** The same, with the digits that tell the value from other floats. */
  public int printFloat(float value, byte[] to, int at) {
    if (value == 0) {
      return printDouble(value, to, at);
    }
    to[at] = '-';
    shortest.set(Math.abs(value));
    return printShortest(to, value < 0 ? at + 1 : at);
  }

  private int printShortest(byte[] to, int at) {
    long digits = shortest.digits;
    int exponent = shortest.exponent;
    int count = digitCount(digits);
    int power = exponent + count - 1;
    if (power >= MIN_PLAIN_POWER && power <= MAX_PLAIN_POWER) {
      return exponent < 0
          ? printDecimal(digits, -exponent, to, at)
          : printDecimal(digits * Digits.powerOfTen(exponent + 1), 1, to, at);
    }
    int end =
        count == 1 ? printDecimal(10 * digits, 1, to, at) : printDecimal(digits, count - 1, to, at);
    to[end] = 'E';
    return printLong(power, to, end + 1);
  }

  /** The count of bits gives the count of digits to within one, as 1233/4096 is about log10(2). */
  private static int digitCount(long digits) {
    int fewest = ((Long.SIZE - Long.numberOfLeadingZeros(digits)) * 1233) >>> 12;
    return digits < Digits.powerOfTen(fewest) ? fewest : fewest + 1;
  }

  private static int insert(char character, byte[] to, int at, int end) {
    System.arraycopy(to, at, to, at + 1, end - at);
    to[at] = (byte) character;
    return end + 1;
  }

  /**
   * One digit in each byte, the first in the lowest. The number is cut into halves, quarters and
   * eighths, and each multiplication and shift divides all the parts at once: by 100, then by 10.
   */
  private static long eightDigits(int value) {
    long halves = value / 10_000 | (long) (value % 10_000) << 32;
    long hundreds = ((halves * 10_486) >>> 20) & 0x0000007F0000007FL;
    long quarters = hundreds | (halves - 100 * hundreds) << 16;
    long tens = ((quarters * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (quarters - 10 * tens) << 8;
  }
}

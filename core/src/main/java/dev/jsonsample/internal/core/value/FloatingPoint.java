package dev.jsonsample.internal.core.value;

import java.math.BigInteger;
import java.util.stream.DoubleStream;

/**
 * Turns a number into the nearest double or float. Three ways are tried, the cheapest first:
 *
 * <ol>
 *   <li>Clinger's: if the digits and the power of ten are both exact doubles, one multiplication or
 *       division rounds correctly.
 *   <li>Eisel and Lemire's, in its 64-bit form: multiply by the leading bits of the power of ten.
 *       The product is a little low, which matters only if it lies just below a rounding boundary.
 *   <li>The JDK's, for those rare products and for the ends of the range.
 * </ol>
 */
public final class FloatingPoint {
  /** A double holds every integer up to this one. */
  public static final long MAX_EXACT_INTEGER = 1L << 53;

  private static final int MAX_EXACT_POWER = 22;
  private static final double[] EXACT_POWERS =
      DoubleStream.iterate(1, power -> 10 * power).limit(MAX_EXACT_POWER + 1).toArray();

  private static final int MIN_POWER = -326;
  private static final int MAX_POWER = 308;

  /** 10^p is at least {@code LEADING_BITS[i] * 2^BINARY_EXPONENTS[i]}, with i = p - MIN_POWER. */
  private static final long[] LEADING_BITS = new long[MAX_POWER - MIN_POWER + 1];

  private static final int[] BINARY_EXPONENTS = new int[LEADING_BITS.length];

  /** The product is low by under one unit from the table and one from its dropped half. */
  private static final int PRODUCT_ERROR = 2;

  /** Digits after the first 19 add under one unit, which normalising shifts by at most 4 bits. */
  private static final int DROPPED_DIGITS_ERROR = 16;

  private static final int UNSIGNED_DIGITS = 19;
  private static final int FRACTION_BITS = 52;

  /** The bits of a double that a float drops, and their value half way between two floats. */
  private static final long BELOW_FLOAT = (1L << 29) - 1;

  private static final long FLOAT_TIE = 1L << 28;

  static {
    int headroom = 1200; // 2^1200 / 10^326 still has more than 64 bits.
    BigInteger one = BigInteger.ONE.shiftLeft(headroom);
    for (int power = MIN_POWER; power <= MAX_POWER; power++) {
      BigInteger tens = BigInteger.TEN.pow(Math.abs(power));
      BigInteger scaled = power < 0 ? one.divide(tens) : one.multiply(tens);
      int dropped = scaled.bitLength() - Long.SIZE;
      LEADING_BITS[power - MIN_POWER] = scaled.shiftRight(dropped).longValue();
      BINARY_EXPONENTS[power - MIN_POWER] = dropped - headroom;
    }
  }

  private FloatingPoint() {}

  static double exactPowerOfTen(int power) {
    return EXACT_POWERS[power];
  }

  /** As in Jackson, the integer {@code -0} is plain zero, while {@code -0.0} keeps its sign. */
  public static double toDouble(NumberText number) {
    if (number.isSmallInteger()) {
      return (double) number.smallInteger();
    }
    double magnitude =
        number.digitCount <= UNSIGNED_DIGITS
            ? nearest(number.digits, number.exponent, PRODUCT_ERROR)
            : nearestOfManyDigits(number);
    if (Double.isNaN(magnitude)) {
      return Double.parseDouble(number.text());
    }
    return number.negative ? -magnitude : magnitude;
  }

  /** Rounding twice is wrong only if the double lands exactly between two floats. */
  public static float toFloat(NumberText number) {
    double nearest = toDouble(number);
    boolean tie = (Double.doubleToRawLongBits(nearest) & BELOW_FLOAT) == FLOAT_TIE;
    boolean subnormal = nearest != 0 && Math.abs(nearest) < Float.MIN_NORMAL;
    return tie || subnormal ? Float.parseFloat(number.text()) : (float) nearest;
  }

  private static double nearestOfManyDigits(NumberText number) {
    byte[] bytes = number.bytes;
    long leading = 0;
    int significant = 0;
    int dropped = number.digitCount;
    for (int at = number.digitsStart; dropped > 0 && significant < UNSIGNED_DIGITS; at++) {
      if (bytes[at] >= '0') {
        leading = leading * 10 + bytes[at] - '0';
        significant += leading == 0 ? 0 : 1;
        dropped--;
      }
    }
    return nearest(leading, number.exponent + dropped, PRODUCT_ERROR + DROPPED_DIGITS_ERROR);
  }

  /** The double nearest to the unsigned digits × 10^power, or NaN if these ways cannot tell. */
  private static double nearest(long digits, long power, int error) {
    if (digits >= 0 && digits <= MAX_EXACT_INTEGER && Math.abs(power) <= MAX_EXACT_POWER) {
      return power < 0 ? digits / EXACT_POWERS[(int) -power] : digits * EXACT_POWERS[(int) power];
    }
    if (digits == 0 || power < MIN_POWER || power > MAX_POWER) {
      return Double.NaN;
    }
    int index = (int) power - MIN_POWER;
    int leadingZeros = Long.numberOfLeadingZeros(digits);
    long product = multiplyHighUnsigned(digits << leadingZeros, LEADING_BITS[index]);
    int excess = Long.SIZE - Long.numberOfLeadingZeros(product) - (FRACTION_BITS + 1);
    long half = 1L << (excess - 1);
    long remainder = product & (2 * half - 1);
    int exponent = BINARY_EXPONENTS[index] + Long.SIZE - leadingZeros + excess + FRACTION_BITS;
    if ((remainder <= half && remainder + error > half)
        || exponent < Double.MIN_EXPONENT
        || exponent >= Double.MAX_EXPONENT) {
      return Double.NaN;
    }
    long significand = (product >>> excess) + (remainder > half ? 1 : 0);
    // Adding the significand's leading one, and any carry from rounding, completes the exponent.
    long biased = (long) exponent - Double.MIN_EXPONENT;
    return Double.longBitsToDouble((biased << FRACTION_BITS) + significand);
  }

  static long multiplyHighUnsigned(long a, long b) {
    return Math.multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
  }
}

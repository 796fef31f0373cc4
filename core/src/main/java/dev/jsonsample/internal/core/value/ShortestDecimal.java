package dev.jsonsample.internal.core.value;

import java.math.BigInteger;

/**
 * Finds the decimal with the fewest digits that reads back as a given double or float, and of those
 * the nearest. Before Java 19, {@code Double.toString} sometimes gives more digits, so text that
 * came from it would depend on the JVM.
 *
 * <p>The method is Giulietti's Schubfach. The numbers that round to the value form an interval. It
 * is scaled by the power of ten that makes it between 1 and 10 wide, so it holds at least one
 * integer and at most one multiple of ten. That multiple is the answer, or else the nearer of the
 * two integers around the value. One instance is reused.
 */
final class ShortestDecimal {
  private static final int MIN_POWER = -292;
  private static final int MAX_POWER = 324;

  // The leading 128 bits of each power of ten, rounded up.
  private static final long[] HIGH = new long[MAX_POWER - MIN_POWER + 1];
  private static final long[] LOW = new long[HIGH.length];

  // Logarithms in fixed point, which give the exact floor for every exponent of a double.
  private static final int POINT = 32;
  private static final long LOG2_OF_10 = (long) Math.scalb(Math.log(10) / Math.log(2), POINT);
  private static final long LOG10_OF_2 = (long) Math.scalb(Math.log10(2), POINT);
  private static final long LOG10_OF_THREE_QUARTERS = (long) Math.scalb(Math.log10(0.75), POINT);

  static {
    for (int power = MIN_POWER; power <= MAX_POWER; power++) {
      int shift = 2 * Long.SIZE - 1 - floorLog2OfTenTo(power);
      BigInteger above = BigInteger.TEN.pow(Math.max(power, 0)).shiftLeft(Math.max(shift, 0));
      BigInteger below = BigInteger.TEN.pow(Math.max(-power, 0)).shiftLeft(Math.max(-shift, 0));
      BigInteger bits = above.add(below).subtract(BigInteger.ONE).divide(below);
      HIGH[power - MIN_POWER] = bits.shiftRight(Long.SIZE).longValue();
      LOW[power - MIN_POWER] = bits.longValue();
    }
  }

  // The result is digits × 10^exponent. The digits do not end in zero.
  long digits;
  int exponent;

  /** Takes a finite value above zero. */
  void set(double value) {
    set(Double.doubleToRawLongBits(value), 52, Double.MIN_EXPONENT);
  }

  void set(float value) {
    set(Float.floatToRawIntBits(value), 23, Float.MIN_EXPONENT);
  }

  private void set(long bits, int fractionBits, int minExponent) {
    long fraction = bits & ((1L << fractionBits) - 1);
    int biased = (int) (bits >>> fractionBits);
    long significand = biased == 0 ? fraction : fraction | 1L << fractionBits;
    int binaryExponent = Math.max(biased - 1, 0) + minExponent - fractionBits;
    find(significand, binaryExponent, /* narrowBelow= */ fraction == 0 && biased > 1);
    dropTrailingZeros();
  }

  /**
   * All is counted in quarters, so that the interval's ends are integers. Below a power of two the
   * next value is only half as far away, so the interval is narrower on that side.
   */
  private void find(long significand, int binaryExponent, boolean narrowBelow) {
    long log10 = binaryExponent * LOG10_OF_2 + (narrowBelow ? LOG10_OF_THREE_QUARTERS : 0);
    exponent = (int) (log10 >> POINT);
    int shift = binaryExponent + floorLog2OfTenTo(-exponent) + 1;
    // A tie rounds to the even significand, so the ends do not belong to an odd one.
    long open = significand & 1;
    long value = scale((4 * significand) << shift);
    long lowest = scale((4 * significand - (narrowBelow ? 1 : 2)) << shift) + open;
    long highest = scale((4 * significand + 2) << shift) - open;

    long floor = value >> 2;
    long ten = floor / 10 * 10;
    if (floor >= 10 && (4 * ten >= lowest || 4 * (ten + 10) <= highest)) {
      digits = 4 * ten >= lowest ? ten : ten + 10;
      return;
    }
    boolean nearerAbove = (value & 3) + (floor & 1) > 2;
    boolean up = 4 * floor < lowest || (nearerAbove && 4 * (floor + 1) <= highest);
    digits = up ? floor + 1 : floor;
  }

  /**
   * Multiplies by 10^-exponent. If a fraction is dropped, the lowest bit is set, so the result
   * compares with an even number as the exact product would.
   */
  private long scale(long quarters) {
    int index = -exponent - MIN_POWER;
    long carried = FloatingPoint.multiplyHighUnsigned(LOW[index], quarters);
    long fraction = HIGH[index] * quarters + carried;
    long whole = FloatingPoint.multiplyHighUnsigned(HIGH[index], quarters);
    whole += Long.compareUnsigned(fraction, carried) < 0 ? 1 : 0;
    // The table's rounding alone can put one unit in the fraction.
    return whole | (fraction >>> 1 == 0 ? 0 : 1);
  }

  private void dropTrailingZeros() {
    for (; digits % 10_000 == 0; exponent += 4) {
      digits /= 10_000;
    }
    for (; digits % 10 == 0; exponent++) {
      digits /= 10;
    }
  }

  private static int floorLog2OfTenTo(int power) {
    return (int) ((power * LOG2_OF_10) >> POINT);
  }
}

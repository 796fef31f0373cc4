package dev.jsonsample.internal.core.value;

import dev.jsonsample.internal.core.text.Swar;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * A number times a power of ten, as an exact 128-bit integer: the unscaled value of a decimal. It
 * decides what fits DECIMAL and the integer types, and never rounds. One instance is reused.
 */
public final class FixedPoint {
  public static final int BYTES = 2 * Long.BYTES;

  private static final int LONG_DIGITS = 19;

  private long high;
  private long low;

  /**
   * Sets this to the number, and returns whether a signed integer of so many bytes holds it. It may
   * be written as {@code 3.0} or {@code 1e2}.
   */
  public boolean setInteger(NumberText number, int width) {
    if (number.isSmallInteger()) {
      low = number.smallInteger();
      high = low >> 63;
    } else if (!set(number, LONG_DIGITS, 0) || !fitsLong()) {
      return false;
    }
    int unusedBits = Long.SIZE - width * Byte.SIZE;
    return low << unusedBits >> unusedBits == low;
  }

  /**
   * Sets this to number × 10^scale, and returns whether that is a whole number of at most {@code
   * precision} digits, where the precision is at most 38.
   */
  public boolean set(NumberText number, int precision, int scale) {
    long shift = number.exponent + scale;
    if (shift >= 0 && number.digitCount + shift <= Math.min(precision, Digits.SAFE_COUNT)) {
      low = number.smallInteger() * Digits.powerOfTen((int) shift);
      high = low >> 63;
      return true;
    }
    boolean fits = setMagnitude(number, precision, shift);
    if (number.negative) {
      high = low == 0 ? -high : ~high;
      low = -low;
    }
    return fits;
  }

  /** The general case, digit by digit. {@code shift} is the power of ten to multiply them by. */
  private boolean setMagnitude(NumberText number, int precision, long shift) {
    high = 0;
    low = 0;
    byte[] bytes = number.bytes;
    long wholeDigits = number.digitCount + shift;
    int significant = 0;
    for (int at = number.digitsStart; at < number.digitsEnd; at++) {
      if (bytes[at] < '0') {
        continue; // The decimal mark.
      }
      int digit = bytes[at] - '0';
      if (wholeDigits-- <= 0) {
        if (digit != 0) {
          return false;
        }
      } else if (significant > 0 || digit != 0) {
        if (++significant > precision) {
          return false;
        }
        append(digit);
      }
    }
    for (; significant > 0 && wholeDigits > 0; wholeDigits--) {
      if (++significant > precision) {
        return false;
      }
      append(0);
    }
    return true;
  }

  /** Multiplies the 128 bits by ten and adds the digit, carrying from the low half to the high. */
  private void append(int digit) {
    long tens = low * 10;
    high = high * 10 + FloatingPoint.multiplyHighUnsigned(low, 10);
    low = tens + digit;
    high += Long.compareUnsigned(low, tens) < 0 ? 1 : 0;
  }

  /** The value, if it has at most {@link Digits#SAFE_COUNT} digits or is an integer type's. */
  public long low() {
    return low;
  }

  /**
   * Writes the value as {@link #BYTES} big-endian bytes. Returns where the shortest form starts
   * among them, which is what {@code BigInteger.toByteArray} gives.
   */
  public int write(byte[] target, int start) {
    Swar.put(target, start, Long.reverseBytes(high));
    Swar.put(target, start + Long.BYTES, Long.reverseBytes(low));
    long sign = high >> 63;
    int signBits =
        high == sign
            ? Long.SIZE + Long.numberOfLeadingZeros(low ^ sign)
            : Long.numberOfLeadingZeros(high ^ sign);
    return start + (signBits - 1) / Byte.SIZE;
  }

  public BigDecimal toBigDecimal(int scale) {
    if (fitsLong()) {
      return BigDecimal.valueOf(low, scale);
    }
    byte[] bytes = new byte[BYTES];
    write(bytes, 0);
    return new BigDecimal(new BigInteger(bytes), scale);
  }

  /** Whether {@link #low} is the whole value. */
  public boolean fitsLong() {
    return high == low >> 63;
  }
}

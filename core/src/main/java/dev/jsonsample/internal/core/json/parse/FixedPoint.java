package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.text.Swar;

/**
 * A number times a power of ten, as an exact 128-bit integer: the unscaled value of a decimal. One
 * instance is reused.
 */
public final class FixedPoint {
  private long high;
  private long low;

  /**
   * Sets this to number × 10^scale, and returns whether that is a whole number of at most {@code
   * precision} digits, where the precision is at most 38.
   */
  public boolean set(NumberToken number, int precision, int scale) {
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

  private boolean setMagnitude(NumberToken number, int precision, long shift) {
    high = 0;
    low = 0;
    byte[] bytes = number.bytes();
    long wholeDigits = number.digitCount + shift;
    int significant = 0;
    for (int at = number.digitsStart; at < number.digitsEnd; at++) {
      if (bytes[at] == '.') {
        continue;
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

  private void append(int digit) {
    long tens = low * 10;
    high = high * 10 + FloatingPoint.multiplyHighUnsigned(low, 10);
    low = tens + digit;
    high += Long.compareUnsigned(low, tens) < 0 ? 1 : 0;
  }

  public boolean fitsLong() {
    return high == low >> 63;
  }

  public long low() {
    return low;
  }

  /** Appends the bytes that {@code BigInteger.toByteArray} would give, and returns their span. */
  public long appendTo(TextBuffer scratch) {
    int start = scratch.extend(2 * Long.BYTES);
    Swar.put(scratch.bytes(), start, Long.reverseBytes(high));
    Swar.put(scratch.bytes(), start + Long.BYTES, Long.reverseBytes(low));
    long sign = high >> 63;
    int signBits =
        high == sign
            ? Long.SIZE + Long.numberOfLeadingZeros(low ^ sign)
            : Long.numberOfLeadingZeros(high ^ sign);
    return Spans.inScratch(start + (signBits - 1) / Byte.SIZE, start + 2 * Long.BYTES);
  }
}

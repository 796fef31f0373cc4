package dev.jsonsample.internal.core.value;

import dev.jsonsample.internal.core.text.Swar;

/**
 * Scans the commonest number in CSV: perhaps a minus, up to 15 digits with no needless zero in
 * front, and perhaps a decimal mark among the first eight bytes. The length of a cell is known, so
 * this takes no loop. It is a shortcut for {@link StyledNumber}. One instance is reused.
 */
public final class ShortDecimal {
  /** A double holds every integer of this many digits. */
  private static final int MAX_DIGITS = 15;

  private final char decimalMark;

  /** -1 if the number has a minus, else 0. */
  private long sign;

  private long digits;
  private int digitCount;
  private int scale;

  public ShortDecimal(char decimalMark) {
    this.decimalMark = decimalMark;
  }

  /** Whether all of the range is such a number. Sixteen more bytes follow, which may be read. */
  public boolean scan(byte[] bytes, int start, int end) {
    // No branch for the sign, which the processor could not predict.
    int minus = (Byte.toUnsignedInt((byte) (Swar.getByte(bytes, start) ^ '-')) - 1) >> 31;
    int first = start - minus;
    int length = end - first;
    long head = Swar.get(bytes, first);
    int whole = Math.min(Digits.count(head), length);
    if (whole == 0 || ((byte) head == '0' && whole > 1)) {
      return false;
    }
    int count = length;
    int fraction = 0;
    if (whole < length && whole < Long.BYTES) {
      count--;
      fraction = count - whole;
      if (Swar.getByte(bytes, first + whole) != decimalMark || fraction == 0) {
        return false;
      }
      // From the mark on, take the bytes from one further, which closes the gap.
      long beforeMark = Swar.firstBytes(whole);
      head = (head & beforeMark) | (Swar.get(bytes, ++first) & ~beforeMark);
    }
    sign = minus;
    digitCount = count;
    scale = fraction;
    if (count <= Long.BYTES) {
      digits = Digits.value(head, count);
      return Digits.count(head) >= count;
    }
    long tail = Swar.get(bytes, first + Long.BYTES);
    if (count > MAX_DIGITS || Digits.count(head) + Digits.count(tail) < count) {
      return false;
    }
    digits = Digits.append(Digits.value(head, Long.BYTES), tail, count - Long.BYTES);
    return Digits.count(head) == Long.BYTES;
  }

  /** How many digits follow the decimal mark. */
  public int scale() {
    return scale;
  }

  /** The bits of the nearest double. Both operands are exact, so the quotient rounds correctly. */
  public long doubleBits() {
    double magnitude = (double) digits / FloatingPoint.exactPowerOfTen(scale);
    return Double.doubleToRawLongBits(magnitude) | (sign << 63);
  }

  /** Whether the number has no more digits on either side of its mark than a decimal holds. */
  public boolean fits(int precision, int toScale) {
    return scale <= toScale
        && digitCount - scale + toScale <= Math.min(precision, Digits.SAFE_COUNT);
  }

  /** The number times ten to the power of a scale that it {@link #fits}. */
  public long unscaled(int toScale) {
    return ((digits ^ sign) - sign) * Digits.powerOfTen(toScale - scale);
  }
}

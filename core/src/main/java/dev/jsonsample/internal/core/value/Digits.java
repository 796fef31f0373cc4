package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.text.Swar.EACH_BYTE;

import dev.jsonsample.internal.core.text.Swar;
import java.util.stream.LongStream;

/**
 * Parses decimal digits eight at a time, as one word (SWAR), with no branch for each digit.
 *
 * <p>A <i>plain integer</i> is the commonest kind of number: no sign, fraction or exponent, and at
 * most 15 digits. It has shortcuts here that bypass {@link NumberText}.
 */
public final class Digits {
  /** Every integer of this many digits fits a {@code long}. */
  public static final int SAFE_COUNT = 18;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> 10 * power).limit(SAFE_COUNT + 1).toArray();

  private Digits() {}

  static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** The length of the plain integer that starts here, or zero if none does. */
  public static int plainIntegerLength(byte[] bytes, int start) {
    long first = Swar.get(bytes, start);
    int count = count(first);
    if (count == Long.BYTES) {
      count += count(Swar.get(bytes, start + Long.BYTES));
    }
    byte next = Swar.getByte(bytes, start + count);
    // A leading zero is valid only on its own.
    int most = (byte) first == '0' ? 1 : 2 * Long.BYTES - 1;
    return count > most || next == '.' || (next | 0x20) == 'e' ? 0 : count;
  }

  /** The length of the plain integer that starts a word and ends within it, or zero. */
  public static int shortIntegerLength(long word) {
    int count = count(word);
    byte next = (byte) (word >>> (count << 3));
    int most = (byte) word == '0' ? 1 : Long.BYTES - 1;
    return count > most || next == '.' || (next | 0x20) == 'e' ? 0 : count;
  }

  public static long plainInteger(byte[] bytes, int start, int length) {
    long first = Swar.get(bytes, start);
    return length <= Long.BYTES
        ? value(first, length)
        : append(
            value(first, Long.BYTES), Swar.get(bytes, start + Long.BYTES), length - Long.BYTES);
  }

  /**
   * How many digits a word starts with. The XOR turns a digit into 0 to 9, and the addition then
   * sets the high bit of any other byte.
   */
  static int count(long word) {
    long values = word ^ ('0' * EACH_BYTE);
    return Swar.firstFlagged((values | (values + (0x80 - 10) * EACH_BYTE)) & Swar.FLAGS);
  }

  /** The number that is written as {@code before} and then a word's first digits, if it has any. */
  static long append(long before, long word, int count) {
    return count == 0 ? before : before * POWERS_OF_TEN[count] + value(word, count);
  }

  /**
   * The shift drops what follows the digits and brings in leading zeros. Then neighbours join into
   * pairs, fours and the whole, each by one multiplication.
   */
  public static long value(long word, int count) {
    long digits = (word & (0x0F * EACH_BYTE)) << (Long.SIZE - Byte.SIZE * count);
    long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
    return (fours * (1 + (10_000L << 32))) >>> 32;
  }
}

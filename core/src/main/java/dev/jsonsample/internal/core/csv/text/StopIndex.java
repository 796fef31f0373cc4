package dev.jsonsample.internal.core.csv.text;

import static dev.jsonsample.internal.core.text.Swar.EACH_BYTE;

import dev.jsonsample.internal.core.text.Swar;

/**
 * A bit for each byte of a stretch of CSV, set at the <i>stops</i>: delimiters, quotes, line ends
 * and bytes that are not ASCII. It is simdjson's structural index, made eight bytes at a time and
 * with no branch, so that cutting a row visits only the stops.
 *
 * <p>No stop is missed, but other bytes may have their bit set, so a caller looks at each byte.
 */
final class StopIndex {
  /** The most bytes that are indexed at once. */
  private static final int CAPACITY = 1 << 17;

  /** How many bytes {@link #from} tells of: a word's bits, less the byte that a shift may cost. */
  static final int STRIDE = 56;

  /** Multiplying by this gathers the eight flags of a word in its highest byte. */
  private static final long GATHER_FLAGS = 0x0002040810204081L;

  private final long delimiters;
  private final long quotes;

  /** Bit {@code i} stands for the byte at {@code start + i}. All bits from the end on are zero. */
  private byte[] bits = new byte[0];

  private int start;
  private int end;

  StopIndex(byte delimiter, byte quote) {
    delimiters = delimiter * EACH_BYTE;
    quotes = quote * EACH_BYTE;
  }

  /** Indexes a range, or as much of it as fits. Eight more bytes must follow the range. */
  void build(byte[] bytes, int from, int to) {
    int length = Math.max(0, Math.min(to - from, CAPACITY));
    int last = length >>> 3;
    if (bits.length < last + 2 * Long.BYTES) {
      bits = new byte[last + 2 * Long.BYTES];
    }
    byte[] bits = this.bits;
    for (int i = 0; i <= last; i++) {
      long word = Swar.get(bytes, from + (i << 3));
      // Subtracting sets the high bit of a byte that is too small, and XOR makes an equal one zero.
      long flags =
          ((word ^ delimiters) - EACH_BYTE)
              | ((word ^ quotes) - EACH_BYTE)
              | (word - ('\r' + 1) * EACH_BYTE)
              | word;
      bits[i] = (byte) (((flags & Swar.FLAGS) * GATHER_FLAGS) >>> 56);
    }
    Swar.put(bits, last, bits[last] & ~(-1 << (length & 7)));
    start = from;
    end = from + length;
  }

  /** The index after the last byte that is indexed. */
  int end() {
    return end;
  }

  /** The bits of the bytes from an index on, which is before the end. The first is the lowest. */
  long from(int at) {
    int bit = at - start;
    return (Swar.get(bits, bit >>> 3) >>> (bit & 7)) & ((1L << STRIDE) - 1);
  }
}

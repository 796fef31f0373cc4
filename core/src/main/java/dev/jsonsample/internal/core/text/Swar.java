package dev.jsonsample.internal.core.text;

/**
 * Scans text eight bytes at a time (SWAR, or SIMD within a register). The bytes are loaded as a
 * little-endian {@code long}, so that the first byte is the lowest.
 *
 * <p><b>Access may be unchecked</b> (see {@link ByteAccess}). Callers keep it inside the array by
 * ending every buffer in padding, and the assertions hold tests and the fuzzer to that.
 *
 * <p>A test on all eight bytes at once gives <i>flags</i>: the high bit of each byte that passes.
 * Such tests add or subtract, and a carry may raise a false flag, but only above a true one. So the
 * first flag is exact, and no other is used.
 */
public final class Swar {
  /** Multiplying a byte by this repeats it eight times. */
  public static final long EACH_BYTE = 0x0101010101010101L;

  public static final long FLAGS = EACH_BYTE << 7;

  /** 2^64 over the golden ratio. Multiplying by it spreads a word's bits over the high ones. */
  public static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Swar() {}

  /** The index is a {@code long} so that the JIT can fold {@code at + 8} into the address. */
  public static long get(byte[] bytes, long at) {
    assert at >= 0 && at <= bytes.length - Long.BYTES;
    return ByteAccess.LONG_LOAD.getLong(bytes, ByteAccess.BASE + at);
  }

  /**
   * The same, but the word may end in the padding with which the JVM fills an array up to a whole
   * word. Only an array from {@link CompactStrings} is known to have it; with any other, the caller
   * must keep the word inside the array.
   */
  public static long getWithPadding(byte[] bytes, long at) {
    assert at >= 0 && at <= (bytes.length - 1 & -Long.BYTES);
    return ByteAccess.LONG_LOAD.getLong(bytes, ByteAccess.BASE + at);
  }

  /** The bytes from an index up to an end, at most eight, and then zeros. It needs no padding. */
  public static long getUpTo(byte[] bytes, int at, int end) {
    if (at <= bytes.length - Long.BYTES) {
      return get(bytes, at) & upToBytes(end - at);
    }
    long word = 0;
    for (int i = end - 1; i >= at; i--) {
      word = word << Byte.SIZE | (bytes[i] & 0xFF);
    }
    return word;
  }

  public static byte getByte(byte[] bytes, long at) {
    assert at >= 0 && at < bytes.length;
    return ByteAccess.BYTE_LOAD.getByte(bytes, ByteAccess.BASE + at);
  }

  public static void put(byte[] bytes, long at, long word) {
    assert at >= 0 && at <= bytes.length - Long.BYTES;
    ByteAccess.LONG_STORE.putLong(bytes, ByteAccess.BASE + at, word);
  }

  /**
   * Flags each quote, backslash, control character and byte beyond ASCII.
   *
   * <p>XOR with 2 turns the quote (0x22) into 0x20 and keeps the controls below it, so that one
   * subtraction finds both. The other finds the backslash. A byte beyond ASCII keeps its high bit
   * through at least one of the two.
   */
  public static long specials(long word) {
    long quoteOrControl = (word ^ (0x02 * EACH_BYTE)) - 0x21 * EACH_BYTE;
    long backslash = (word ^ ('\\' * EACH_BYTE)) - EACH_BYTE;
    return (quoteOrControl | backslash) & FLAGS;
  }

  /** The index of the first flagged byte, or 8 if there is none. */
  public static int firstFlagged(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  /** The same for two words in a row, with no branch. */
  public static int firstFlagged(long first, long second) {
    int index = firstFlagged(first);
    return index + (firstFlagged(second) & -(index >>> 3));
  }

  /** A mask of the first {@code count} bytes, where the count is 0 to 7. */
  public static long firstBytes(int count) {
    return ~(-1L << (count << 3));
  }

  /** The same for any count: it is empty below 1, and full from 8 on. */
  public static long upToBytes(int count) {
    return count >= Long.BYTES ? -1 : firstBytes(Math.max(count, 0));
  }

  /** A hash of a range of bytes, which must be followed by eight more that may be read. */
  public static int hash(byte[] bytes, int start, int length, long seed) {
    long hash = seed + length;
    int at = start;
    for (int end = start + (length & ~7); at < end; at += Long.BYTES) {
      hash = mix(hash ^ get(bytes, at));
    }
    return (int) mix(hash ^ (get(bytes, at) & firstBytes(length & 7)));
  }

  /** Folds the halves of a 128-bit product together. */
  private static long mix(long word) {
    return (word * GOLDEN_RATIO) ^ Math.multiplyHigh(word, GOLDEN_RATIO);
  }
}

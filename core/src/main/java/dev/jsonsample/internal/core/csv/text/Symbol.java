package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;

/**
 * A delimiter, a quote, an escape or a comment sign, to be found in UTF-8. Comparing bytes is
 * enough, since no character of UTF-8 starts inside another. An empty symbol is found nowhere.
 */
final class Symbol {
  final String text;

  /** The length in bytes. */
  final int length;

  private final byte[] utf8;

  Symbol(String text) {
    this.text = text;
    utf8 = text.getBytes(UTF_8);
    length = utf8.length;
  }

  /** Whether the symbol starts at this index, and ends by {@code end}. */
  boolean isAt(byte[] bytes, int at, int end) {
    return length > 0
        && length <= end - at
        && bytes[at] == utf8[0]
        && (length == 1 || Arrays.equals(bytes, at, at + length, utf8, 0, length));
  }

  /** Whether the symbol ends just before this index, and starts no sooner than {@code start}. */
  boolean isBefore(byte[] bytes, int start, int at) {
    return at - length >= start && isAt(bytes, at - length, at);
  }

  /** The index of the first occurrence in a range, or {@code end} if there is none. */
  int find(byte[] bytes, int from, int end) {
    if (length == 0) {
      return end;
    }
    int at = findByte(utf8[0], bytes, from, end);
    while (length > 1 && at < end && !isAt(bytes, at, end)) {
      at = findByte(utf8[0], bytes, at + 1, end);
    }
    return at;
  }

  /** Flags the bytes of a word that equal the given one: XOR makes them zero, so they borrow. */
  static long flagEqual(long word, int wanted) {
    long differences = word ^ (wanted & 0xFF) * Swar.EACH_BYTE;
    return (differences - Swar.EACH_BYTE) & ~differences & Swar.FLAGS;
  }

  /** Reads up to seven bytes past the end, which the padding of a {@link Line} allows. */
  private static int findByte(byte wanted, byte[] bytes, int from, int end) {
    for (int at = from; at < end; at += Long.BYTES) {
      long flags = flagEqual(Swar.get(bytes, at), wanted);
      if (flags != 0) {
        return Math.min(at + Swar.firstFlagged(flags), end);
      }
    }
    return end;
  }
}

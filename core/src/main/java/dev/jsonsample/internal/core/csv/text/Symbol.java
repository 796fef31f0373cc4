package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;

/**
 * A CSV delimiter, quote, escape or comment sign, as bytes to search for in UTF-8. Comparing bytes
 * is enough, since no character of UTF-8 starts inside another. An empty symbol is found nowhere.
 */
final class Symbol {
  final String text;

  /** The length in bytes. */
  final int length;

  private final byte[] utf8;

  /** The first byte, or a value that no byte has. */
  final int first;

  Symbol(String text) {
    this.text = text;
    utf8 = text.getBytes(UTF_8);
    length = utf8.length;
    first = length == 0 ? Integer.MAX_VALUE : utf8[0];
  }

  /** Whether the symbol starts at this index, and ends by {@code end}. */
  boolean isAt(byte[] bytes, int at, int end) {
    return at < end && bytes[at] == first && (length == 1 || restIsAt(bytes, at, end));
  }

  private boolean restIsAt(byte[] bytes, int at, int end) {
    return Arrays.equals(bytes, at, Math.min(at + length, end), utf8, 0, length);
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
    int at = findFirstByte(bytes, from, end);
    while (length > 1 && at < end && !isAt(bytes, at, end)) {
      at = findFirstByte(bytes, at + 1, end);
    }
    return at;
  }

  /** Flags the bytes of a word that equal the given one: XOR makes them zero, so they borrow. */
  static long flagEqual(long word, int wanted) {
    long differences = word ^ (wanted & 0xFF) * Swar.EACH_BYTE;
    return (differences - Swar.EACH_BYTE) & ~differences & Swar.FLAGS;
  }

  /** Reads up to seven bytes past the end, which {@link Row#PADDING} allows. */
  private int findFirstByte(byte[] bytes, int from, int end) {
    for (int at = from; at < end; at += Long.BYTES) {
      long flags = flagEqual(Swar.get(bytes, at), first);
      if (flags != 0) {
        return Math.min(at + Swar.firstFlagged(flags), end);
      }
    }
    return end;
  }
}

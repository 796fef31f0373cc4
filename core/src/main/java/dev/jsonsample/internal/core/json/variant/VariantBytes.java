package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.text.Swar;

/** Appends the little-endian integers and the runs of bytes that a variant is made of. */
final class VariantBytes {
  private VariantBytes() {}

  /** The fewest bytes, and at least one, that hold a count, an offset or a key's id. */
  static int widthOf(int unsigned) {
    return Integer.BYTES - Integer.numberOfLeadingZeros(unsigned | 1) / Byte.SIZE;
  }

  /** Appends the low bytes of a number. It stores a whole word, for which the padding has room. */
  static void append(TextBuffer out, long number, int width) {
    int at = out.extend(width);
    Swar.put(out.bytes(), at, number);
  }

  static void append(TextBuffer out, byte[] source, int from, int to) {
    int at = out.extend(to - from);
    System.arraycopy(source, from, out.bytes(), at, to - from);
  }
}

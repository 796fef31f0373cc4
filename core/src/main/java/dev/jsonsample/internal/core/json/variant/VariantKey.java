package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;

/**
 * One entry of a {@link VariantDictionary}, which reuses it from variant to variant.
 *
 * <p>Keys sort as {@code String.compareTo} sorts them, since Spark finds an object's field by a
 * binary search in that order.
 */
final class VariantKey implements Comparable<VariantKey> {
  final int id;
  private final JsonCursor in;

  /** The key's UTF-8. */
  long span;

  int hash;

  /** The first eight bytes, padded with zeros. They settle most comparisons. */
  private long head;

  /** The index of the member that has this key, while the header of one object is written. */
  int member;

  VariantKey(JsonCursor in, int id) {
    this.in = in;
    this.id = id;
  }

  void set(long span, int hash) {
    this.span = span;
    this.hash = hash;
    this.head =
        Swar.get(Spans.bytes(in, span), Spans.start(span)) & Swar.upToBytes(Spans.length(span));
  }

  @Override
  public int compareTo(VariantKey other) {
    if (head != other.head) {
      int shift = Long.numberOfTrailingZeros(head ^ other.head) & -Byte.SIZE;
      return rankOf((byte) (head >>> shift)) - rankOf((byte) (other.head >>> shift));
    }
    byte[] these = Spans.bytes(in, span);
    byte[] those = Spans.bytes(in, other.span);
    int start = Spans.start(span);
    int otherStart = Spans.start(other.span);
    int common = Math.min(Spans.length(span), Spans.length(other.span));
    int at = Arrays.mismatch(these, start, start + common, those, otherStart, otherStart + common);
    return at < 0
        ? Spans.length(span) - Spans.length(other.span)
        : rankOf(these[start + at]) - rankOf(those[otherStart + at]);
  }

  /**
   * UTF-8 sorts as UTF-16 does, with one exception. In UTF-16, the characters from U+E000 to U+FFFF
   * come after those that need a surrogate pair. So their lead bytes, EE and EF, rank highest.
   */
  private static int rankOf(byte utf8) {
    int unsigned = Byte.toUnsignedInt(utf8);
    return (unsigned | 1) == 0xEF ? unsigned + 0x100 : unsigned;
  }
}

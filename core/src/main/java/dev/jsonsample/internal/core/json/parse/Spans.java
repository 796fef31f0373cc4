package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;

/**
 * Packs a range of bytes into a {@code long} so that a string costs no object: the start in the
 * high half, the length in the low half, and the sign bit set if the bytes are in the cursor's
 * scratch buffer and not in its input. A span is valid until the next record starts.
 */
public final class Spans {
  private Spans() {}

  public static long inInput(long start, long end) {
    return start << 32 | (end - start);
  }

  public static long inScratch(int start, int end) {
    return inInput(start, end) | Long.MIN_VALUE;
  }

  public static byte[] bytes(JsonCursor in, long span) {
    return span < 0 ? in.scratch.bytes() : in.bytes;
  }

  public static int start(long span) {
    return (int) (span >>> 32) & Integer.MAX_VALUE;
  }

  public static int length(long span) {
    return (int) span;
  }

  public static int end(long span) {
    return start(span) + length(span);
  }

  public static int hash(JsonCursor in, long span, long seed) {
    return Swar.hash(bytes(in, span), start(span), length(span), seed);
  }

  public static boolean equal(JsonCursor in, long a, long b) {
    return Arrays.equals(bytes(in, a), start(a), end(a), bytes(in, b), start(b), end(b));
  }

  public static String toString(JsonCursor in, long span) {
    return new String(bytes(in, span), start(span), length(span), UTF_8);
  }
}

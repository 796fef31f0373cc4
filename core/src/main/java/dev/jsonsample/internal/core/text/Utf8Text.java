package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes strings of UTF-8 in a padded buffer.
 *
 * <p>From the first character beyond ASCII on, the JDK's decoder goes byte by byte, so one such
 * character slows a whole JSON record. Here it gets only the stretches that need it, and the long
 * runs of ASCII between them are copied in bulk.
 */
public final class Utf8Text {
  private static final int BLOCK = 4 * Long.BYTES;

  private Utf8Text() {}

  /** The text of a range of bytes, which must be followed by eight more that may be read. */
  public static String decode(byte[] bytes, int start, int length) {
    int end = start + length;
    int asciiEnd = asciiEnd(bytes, start, end);
    if (asciiEnd == end) {
      return ascii(bytes, start, end);
    }
    return length <= 4 * BLOCK
        ? new String(bytes, start, length, UTF_8)
        : decodeInParts(bytes, start, asciiEnd, end);
  }

  private static String decodeInParts(byte[] bytes, int start, int asciiEnd, int end) {
    List<String> parts = new ArrayList<>();
    parts.add(ascii(bytes, start, asciiEnd));
    for (int at = asciiEnd; at < end; ) {
      int run = nextAsciiBlock(bytes, at, end);
      parts.add(new String(bytes, at, run - at, UTF_8));
      at = asciiEnd(bytes, run, end);
      parts.add(ascii(bytes, run, at));
    }
    return String.join("", parts);
  }

  static int asciiEnd(byte[] bytes, int from, int end) {
    long at = from;
    while (at + BLOCK <= end && isAsciiBlock(bytes, at)) {
      at += BLOCK;
    }
    for (; at < end; at += Long.BYTES) {
      long flags = Swar.get(bytes, at) & Swar.FLAGS;
      if (flags != 0) {
        return Math.min(end, (int) at + Swar.firstFlagged(flags));
      }
    }
    return end;
  }

  private static int nextAsciiBlock(byte[] bytes, int from, int end) {
    for (long at = from; at + BLOCK <= end; at += Long.BYTES) {
      if (isAsciiBlock(bytes, at)) {
        return (int) at;
      }
    }
    return end;
  }

  private static boolean isAsciiBlock(byte[] bytes, long at) {
    long first = Swar.get(bytes, at) | Swar.get(bytes, at + 8);
    long second = Swar.get(bytes, at + 16) | Swar.get(bytes, at + 24);
    return ((first | second) & Swar.FLAGS) == 0;
  }

  @SuppressWarnings("deprecation") // Unlike the constructors that take a charset, it is inlined.
  private static String ascii(byte[] bytes, int start, int end) {
    return new String(bytes, 0, start, end - start);
  }
}

package dev.jsonsample.internal.core.value;

import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * Decodes BINARY values from text: Base64 in the basic alphabet, padded or not. The JDK's decoder
 * defines it. The methods on ranges of bytes take the same text, and allocate nothing.
 */
public final class Base64Text {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /** By byte: its six bits, or -1. */
  private static final byte[] SEXTETS = new byte[256];

  static {
    Arrays.fill(SEXTETS, (byte) -1);
    for (int i = 0; i < ALPHABET.length(); i++) {
      SEXTETS[ALPHABET.charAt(i)] = (byte) i;
    }
  }

  private Base64Text() {}

  /** The bytes that the text stands for, or null if it is not Base64. */
  public static byte @Nullable [] decode(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }

  /** Writes {@link #decodedLength} bytes at {@code start}. Returns whether the range is Base64. */
  public static boolean decode(byte[] source, int from, int to, byte[] target, int start) {
    int end = beforePadding(source, from, to);
    int size = start;
    int bits = 0;
    int bitCount = 0;
    for (int at = from; at < end; at++) {
      int sextet = SEXTETS[source[at] & 0xFF];
      if (sextet < 0) {
        return false;
      }
      bits = (bits << 6) | sextet;
      bitCount += 6;
      if (bitCount >= Byte.SIZE) {
        bitCount -= Byte.SIZE;
        target[size++] = (byte) (bits >> bitCount);
      }
    }
    return (end - from) % 4 != 1;
  }

  public static int decodedLength(byte[] source, int from, int to) {
    return (int) (3L * (beforePadding(source, from, to) - from) / 4);
  }

  /** Whether text of this length is whole groups of four, as Spark requires. */
  public static boolean isPadded(int length) {
    return length % 4 == 0;
  }

  private static int beforePadding(byte[] source, int from, int to) {
    int end = to;
    while (isPadded(to - from) && end > Math.max(from, to - 2) && source[end - 1] == '=') {
      end--;
    }
    return end;
  }
}

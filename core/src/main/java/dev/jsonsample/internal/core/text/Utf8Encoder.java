package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;

/**
 * Gives the bytes of {@code String.getBytes(UTF_8)}, in a buffer that it reuses. Not thread-safe.
 *
 * <p>One character beyond ASCII makes the JDK encode a whole string character by character. Here it
 * gets only the stretches that need it. The rest goes to the Latin-1 encoder, which HotSpot
 * vectorizes.
 */
public final class Utf8Encoder {
  /** Longer text is left to the JDK, so that the buffers stay small. */
  private static final int MAX_LENGTH = 1 << 15;

  /** Bounds the work that is wasted beyond a character of Latin-1's upper half. */
  private static final int CHUNK = 512;

  /** A shorter run of ASCII is not worth a call of its own. */
  private static final int MIN_ASCII_RUN = 24;

  private static final int MAX_BYTES_PER_CHAR = 3;

  private final CharsetEncoder latin1 = ISO_8859_1.newEncoder();
  private CharBuffer in = CharBuffer.allocate(0);
  private ByteBuffer out = ByteBuffer.allocate(0);

  /** The result is valid until the next call. */
  public ByteBuffer encode(String text) {
    int length = text.length();
    if (length > MAX_LENGTH) {
      return ByteBuffer.wrap(text.getBytes(UTF_8));
    }
    if (length > in.capacity()) {
      in = CharBuffer.allocate(Math.min(2 * length, MAX_LENGTH));
      out = ByteBuffer.allocate(MAX_BYTES_PER_CHAR * in.capacity() + Long.BYTES);
    }
    text.getChars(0, length, in.array(), 0);
    out.clear();
    for (int at = 0; at < length; ) {
      int chunkEnd = Math.min(at + CHUNK, length);
      at = putAscii(at, chunkEnd);
      if (at < chunkEnd) {
        int end = stretchEnd(in.array(), at, length);
        out.put(new String(in.array(), at, end - at).getBytes(UTF_8));
        at = end;
      }
    }
    return out.flip();
  }

  /** Puts the ASCII that a range of characters starts with, and returns where that ends. */
  private int putAscii(int from, int to) {
    int start = out.position();
    latin1.encode(in.limit(to).position(from), out, /* endOfInput= */ false);
    int end = Utf8Text.asciiEnd(out.array(), start, out.position());
    out.position(end);
    return from + end - start;
  }

  /** The index after the last character beyond ASCII that comes before a long run of ASCII. */
  private static int stretchEnd(char[] chars, int first, int length) {
    int end = first + 1;
    for (int i = end; i < length && i - end < MIN_ASCII_RUN; i++) {
      if (chars[i] > Byte.MAX_VALUE) {
        end = i + 1;
      }
    }
    return end;
  }
}

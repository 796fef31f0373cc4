package dev.jsonsample.internal.core.gzip;

import dev.jsonsample.internal.core.text.Swar;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A stream read as bits, from the lowest bit of each byte, as DEFLATE packs them. Zeros follow the
 * end of the stream, so a reader may look ahead freely and check afterwards what it has used.
 */
final class BitInput {
  /** More bytes than a decoder looks at for one symbol. */
  static final int LOOKAHEAD = 32;

  private static final int CAPACITY = 64 << 10;

  final byte[] bytes = new byte[CAPACITY + LOOKAHEAD];

  /** The index of the next bit. */
  int position;

  /** How many bytes of the buffer are from the stream. */
  int limit;

  private final InputStream stream;
  private boolean ended;

  BitInput(InputStream stream) {
    this.stream = stream;
  }

  /** Makes sure that the lookahead is in the buffer, or else all that is left of the stream. */
  void refill() throws IOException {
    int start = position >>> 3;
    if (ended || limit - start >= LOOKAHEAD) {
      return;
    }
    limit -= start;
    position &= 7;
    System.arraycopy(bytes, start, bytes, 0, limit);
    while (!ended && limit < LOOKAHEAD) {
      int count = stream.read(bytes, limit, CAPACITY - limit);
      ended = count < 0;
      limit += Math.max(count, 0);
    }
    Arrays.fill(bytes, limit, limit + LOOKAHEAD, (byte) 0);
  }

  /** The next 57 bits at least, which it does not pass. */
  long peek() throws IOException {
    refill();
    return Swar.get(bytes, position >>> 3) >>> (position & 7);
  }

  /** Reads a number of up to 32 bits. */
  int read(int bits) throws IOException {
    int value = (int) (peek() & ~(-1L << bits));
    position += bits;
    checkNotPastEnd();
    return value;
  }

  /** At a byte's start, reads at least one byte and at most so many. Returns how many. */
  int readBytes(byte[] target, int offset, int length) throws IOException {
    refill();
    int start = position >>> 3;
    int count = Math.max(1, Math.min(length, limit - start));
    position += count * Byte.SIZE;
    checkNotPastEnd();
    System.arraycopy(bytes, start, target, offset, count);
    return count;
  }

  void alignToByte() {
    position = (position + 7) & ~7;
  }

  boolean isAtEnd() throws IOException {
    refill();
    return position == limit * Byte.SIZE;
  }

  void checkNotPastEnd() throws EOFException {
    if (position > limit * Byte.SIZE) {
      throw new EOFException("Unexpected end of input stream");
    }
  }
}

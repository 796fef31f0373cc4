package dev.jsonsample.internal.core.gzip;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * The content of a gzip file (RFC 1952), which may be several members one after another. It checks
 * each member's CRC and length and, as Hadoop does, refuses anything else after the last member. A
 * failure comes after all the bytes that could be inflated before it.
 */
public final class GunzipStream extends InputStream {
  /** The two magic bytes, and the number of the method DEFLATE. */
  private static final int SIGNATURE = 0x088B1F;

  private static final int HAS_HEADER_CRC = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;
  private static final int RESERVED_FLAGS = 0xE0;

  /** The time, the compression level and the operating system. */
  private static final int UNUSED_HEADER_BYTES = 6;

  private final InputStream compressed;
  private final BitInput in;
  private final DeflateDecoder decoder;
  private final CRC32 crc = new CRC32();
  private boolean started;
  private boolean inMember;

  /** The member's length so far, modulo 2^32 as its trailer has it. */
  private int length;

  /** The index in the decoder's window of the next byte to give. */
  private int position;

  private @Nullable IOException failure;

  public GunzipStream(InputStream compressed) {
    this.compressed = compressed;
    this.in = new BitInput(compressed);
    this.decoder = new DeflateDecoder(in);
  }

  @Override
  public int read() throws IOException {
    return fill() ? Byte.toUnsignedInt(decoder.window[position++]) : -1;
  }

  @Override
  public int read(byte[] target, int offset, int most) throws IOException {
    if (most > 0 && !fill()) {
      return -1;
    }
    int count = Math.min(most, decoder.end - position);
    System.arraycopy(decoder.window, position, target, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    compressed.close();
  }

  /** Returns whether there is a byte to give. */
  private boolean fill() throws IOException {
    while (position == decoder.end) {
      if (failure != null) {
        throw failure;
      }
      try {
        if (inMember) {
          inflate();
        } else if (started && in.isAtEnd()) {
          return false;
        } else {
          readHeader();
        }
      } catch (IOException e) {
        failure = e;
      }
    }
    return true;
  }

  private void inflate() throws IOException {
    decoder.makeRoom();
    position = decoder.end;
    decoder.inflate();
    crc.update(decoder.window, position, decoder.end - position);
    length += decoder.end - position;
    if (decoder.isFinished()) {
      in.alignToByte();
      if (in.read(32) != (int) crc.getValue() || in.read(32) != length) {
        throw new ZipException("gzip stream CRC failure");
      }
      inMember = false;
    }
  }

  private void readHeader() throws IOException {
    crc.reset();
    int flags = readHeaderNumber(3) == SIGNATURE ? readHeaderNumber(1) : RESERVED_FLAGS;
    if ((flags & RESERVED_FLAGS) != 0) {
      throw new ZipException("not a gzip file");
    }
    skipHeaderBytes(UNUSED_HEADER_BYTES);
    skipHeaderBytes((flags & HAS_EXTRA) == 0 ? 0 : readHeaderNumber(2));
    for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
      texts -= readHeaderNumber(1) == 0 ? 1 : 0; // Each ends with a zero byte.
    }
    if ((flags & HAS_HEADER_CRC) != 0 && in.read(16) != (crc.getValue() & 0xFFFF)) {
      throw new ZipException("gzip header CRC failure");
    }
    crc.reset();
    decoder.reset();
    position = 0;
    length = 0;
    started = true;
    inMember = true;
  }

  private void skipHeaderBytes(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      readHeaderNumber(1);
    }
  }

  private int readHeaderNumber(int bytes) throws IOException {
    int number = in.read(bytes * Byte.SIZE);
    for (int i = 0; i < bytes; i++) {
      crc.update(number >>> (i * Byte.SIZE));
    }
    return number;
  }
}

package dev.jsonsample.internal.core.define;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** Fails once a sample reaches 2 GB, so that a small archive cannot keep the compiler busy. */
final class LimitedInputStream extends FilterInputStream {
  private static final int LIMIT = Integer.MAX_VALUE;

  private final Supplier<Refusal> tooLarge;
  private long total;

  LimitedInputStream(InputStream in, Supplier<Refusal> tooLarge) throws IOException {
    super(in);
    this.tooLarge = tooLarge;
    // A plain file tells its size, which spares reading up to the limit.
    if (in.available() == LIMIT) {
      throw tooLarge.get();
    }
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    count(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = in.read(buffer, offset, length);
    count(Math.max(read, 0));
    return read;
  }

  private void count(int bytes) {
    total += bytes;
    if (total >= LIMIT) {
      throw tooLarge.get();
    }
  }
}

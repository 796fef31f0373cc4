package dev.jsonsample.internal.core.read;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Turns ascending byte offsets in a stream into line numbers. Lines end in CR, LF or CRLF. */
public final class LineCounter {
  private final InputStream in;
  private final byte[] buffer = new byte[64 << 10];
  private long passed;
  private long line = 1;
  private long lineStart;
  private byte previous;

  public LineCounter(InputStream in) {
    this.in = in;
  }

  /** The line, from 1, of an offset that is not before the last one asked for. */
  public long lineAt(long offset) throws IOException {
    while (passed < offset) {
      int count = in.read(buffer, 0, (int) Math.min(offset - passed, buffer.length));
      if (count < 0) {
        throw new EOFException("The file has become shorter.");
      }
      for (int i = 0; i < count; i++) {
        line += buffer[i] == '\r' || (buffer[i] == '\n' && previous != '\r') ? 1 : 0;
        lineStart = buffer[i] == '\r' || buffer[i] == '\n' ? passed + i + 1 : lineStart;
        previous = buffer[i];
      }
      passed += count;
    }
    return line;
  }

  /** The column, in bytes from 1, of the offset that was asked for last. */
  public long column() {
    return passed - lineStart + 1;
  }

  public boolean hasPassed(long offset) {
    return offset < passed;
  }
}

package dev.jsonsample.processor.internal.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;

/**
 * Turns the UTF-8 byte-order marks between values into spaces. Files that were joined keep the mark
 * that each had; the reader passes those, but Jackson takes only the first.
 */
final class JoinedFiles extends PushbackInputStream {
  private static final byte[] MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private byte lastOfPreviousRead;

  JoinedFiles(InputStream in) {
    super(in, MARK.length);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    int end = offset + count;
    for (int at = offset; at < end; at++) {
      if (buffer[at] == MARK[0] && endsValue(at == offset ? lastOfPreviousRead : buffer[at - 1])) {
        blankIfMark(buffer, at, Math.min(MARK.length, end - at));
      }
    }
    if (count > 0) {
      lastOfPreviousRead = buffer[end - 1];
    }
    return count;
  }

  /** What the buffer lacks of the mark's length is taken from the stream, and put back. */
  private void blankIfMark(byte[] buffer, int at, int inBuffer) throws IOException {
    byte[] rest = readNBytes(MARK.length - inBuffer);
    if (Arrays.equals(buffer, at, at + inBuffer, MARK, 0, inBuffer)
        && Arrays.equals(rest, 0, rest.length, MARK, inBuffer, MARK.length)) {
      Arrays.fill(buffer, at, at + inBuffer, (byte) ' ');
      Arrays.fill(rest, (byte) ' ');
    }
    unread(rest);
  }

  private static boolean endsValue(byte last) {
    return last == '\n' || last == '\r' || last == '}' || last == ']';
  }
}

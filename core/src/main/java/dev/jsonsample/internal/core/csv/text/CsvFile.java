package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.read.Utf8Transcoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Reads the rows of one CSV file. Its first lines can be read again for each {@link Dialect} that
 * is tried, and then the rest once, from any offset. No line is reached by stepping back in a
 * stream.
 */
public final class CsvFile {
  /** The bytes of a file. */
  public interface Input {
    /** The file from this offset on. The stream that the last call gave is not used again. */
    InputStream from(long offset) throws IOException;
  }

  private final Input input;
  private final Charset charset;
  private final int maxRecordBytes;
  private final int maxSpan;
  private final LineReader top;

  /**
   * Opens the file.
   *
   * @param maxSpan how many bytes after the start of its row the last line of that row may start
   */
  public CsvFile(Input input, Charset charset, int maxRecordBytes, int maxSpan) throws IOException {
    this.input = input;
    this.charset = charset;
    this.maxRecordBytes = maxRecordBytes;
    this.maxSpan = maxSpan;
    top = linesFrom(0);
    top.pin(0);
  }

  /** Whether lines can be found from any byte on: in UTF-8, and in one-byte supersets of ASCII. */
  public static boolean canSplit(Charset charset) {
    return charset.equals(UTF_8)
        || (charset.canEncode()
            && charset.newEncoder().maxBytesPerChar() == 1
            && Arrays.equals("\r\n,A".getBytes(charset), "\r\n,A".getBytes(UTF_8)));
  }

  /** The rows from the top. All that is read of them stays in memory, to be read again. */
  public RowSupplier head(Dialect dialect) {
    top.rewind(0, 1);
    return new RowReader(top, dialect, maxSpan);
  }

  /**
   * The rows from one that starts at or before this offset. This ends the use of the head.
   *
   * <p>They may span up to {@code maxRecordBytes}, so that the caller can refuse a row that is past
   * {@code maxSpan}. It must: a later split would take the lines of such a row for rows.
   */
  public RowSupplier body(long start, Dialect dialect) throws IOException {
    return new RowReader(linesBefore(start, dialect), dialect, maxRecordBytes);
  }

  /** Looks for the start of a row ever further back, and at worst reads from the top. */
  private LineReader linesBefore(long start, Dialect dialect) throws IOException {
    boolean topIsStale = false;
    for (long distance = 2L * maxSpan; start - distance > top.bytesRead(); distance *= 4) {
      LineReader lines = linesFrom(start - distance);
      if (RowReader.seekRowStart(lines, start, dialect, maxSpan)) {
        return lines;
      }
      topIsStale = true; // The input has given another stream since.
    }
    if (topIsStale) {
      return linesFrom(0);
    }
    top.rewind(0, 1);
    top.unpin();
    return top;
  }

  private LineReader linesFrom(long offset) throws IOException {
    InputStream in = input.from(offset);
    return canSplit(charset)
        ? new LineReader(in, charset, offset, maxRecordBytes)
        : new LineReader(new Utf8Transcoder(in, charset), UTF_8, offset, maxRecordBytes);
  }
}

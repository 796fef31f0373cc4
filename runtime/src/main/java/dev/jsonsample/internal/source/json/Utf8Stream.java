package dev.jsonsample.internal.source.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.read.Utf8Transcoder;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.input.ReaderInputStream;

/** A file's text as UTF-8. Reading it ends a task that was cancelled, even if no row comes out. */
final class Utf8Stream extends FilterInputStream {
  private final Charset charset;
  private final String file;

  Utf8Stream(InputStream bytes, Charset charset, Mode mode, String file) {
    super(charset.equals(UTF_8) ? bytes : transcode(bytes, charset, mode));
    this.charset = charset;
    this.file = file;
  }

  /**
   * Spark's modes read bytes that are invalid in the named encoding as U+FFFD, as Spark does. In a
   * checked read they damage the record that holds them. Otherwise they fail the read.
   */
  @SuppressWarnings(
      "deprecation") // Its builder is missing from some of Spark's commons-io versions.
  private static InputStream transcode(InputStream bytes, Charset charset, Mode mode) {
    if (mode == Mode.CHECKED) {
      return new Utf8Transcoder(bytes, charset);
    }
    return new ReaderInputStream(
        mode.isSparks()
            ? new InputStreamReader(bytes, charset)
            : new InputStreamReader(bytes, charset.newDecoder()),
        UTF_8);
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    FileSplit.stopIfCancelled();
    try {
      return in.read(target, offset, length);
    } catch (CharacterCodingException e) {
      // As an IOException, ignoreCorruptFiles would take it for a damaged disk.
      throw new ReadException(
          ReadProblem.ofInput(
              file,
              "Cannot read "
                  + file
                  + ": it has bytes that are not "
                  + charset
                  + ". Name its character set in the option `encoding`."));
    }
  }
}

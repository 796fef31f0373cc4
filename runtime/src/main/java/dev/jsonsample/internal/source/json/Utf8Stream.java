package dev.jsonsample.internal.source.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.read.ReadException;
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

  Utf8Stream(InputStream bytes, Charset charset, boolean replaceUndecodable, String file) {
    super(charset.equals(UTF_8) ? bytes : transcode(bytes, charset, replaceUndecodable));
    this.charset = charset;
    this.file = file;
  }

  @SuppressWarnings(
      "deprecation") // Its builder is missing from some of Spark's commons-io versions.
  private static InputStream transcode(InputStream bytes, Charset charset, boolean replace) {
    return new ReaderInputStream(
        replace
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
          "Cannot read "
              + file
              + ": it has bytes that are not "
              + charset
              + ". Name its character set in the option `encoding`.");
    }
  }
}

package dev.jsonsample.internal.source.json.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.apache.hadoop.fs.FSDataInputStream;

/** Puts a window on the part of a file that one split owns, as UTF-8. */
public final class SplitInput implements Closeable {
  private final FileSplit split;
  private final JsonOptions options;
  private final InputWindow window;

  private InputStream stream = InputStream.nullInputStream();
  private long lastLineStart = Long.MAX_VALUE;

  /** Whether an offset in the window is one in the file as it is stored. */
  private boolean stored;

  public SplitInput(FileSplit split, JsonOptions options, InputWindow window) {
    this.split = split;
    this.options = options;
    this.window = window;
  }

  /** Opens the split and returns the file's layout. A document belongs to the first split. */
  public Layout open() throws IOException {
    stream = split.openFile();
    stored = stream instanceof FSDataInputStream && options.charset().equals(UTF_8);
    show(0);
    Optional<Layout> forced = options.forcedLayout();
    Layout layout = forced.isPresent() ? forced.get() : Layout.detect(window);
    if (layout == Layout.LINES && !split.isWholeFile()) {
      narrowToOwnLines();
    } else if (!split.isFirst()) {
      window.openInMemory(ByteBuffer.allocate(0), this::describe);
    }
    return layout;
  }

  /** The offset of the last byte at which a line of this split may start. */
  public long lastLineStart() {
    return lastLineStart;
  }

  private void narrowToOwnLines() throws IOException {
    if (!stored) {
      stream.close();
      stream = split.openLines();
      show(0);
      return;
    }
    lastLineStart = split.end();
    if (!split.isFirst()) {
      ((FSDataInputStream) stream).seek(split.start());
      show(split.start());
      window.skipToLineEnd(lastLineStart);
    }
  }

  private void show(long offset) throws IOException {
    window.open(asUtf8(stream), offset, this::describe);
  }

  /** Spark's modes read bytes that are invalid in the named encoding as U+FFFD, as Spark does. */
  private InputStream asUtf8(InputStream bytes) {
    return new Utf8Stream(bytes, options.charset(), options.mode().isSparks(), split.name());
  }

  private String describe(long offset) {
    String place = "byte " + offset + (stored ? "" : " of the decoded text");
    if (split.isFirst()) {
      return split.name() + lineAt(offset) + " (" + place + ")";
    }
    return split.name() + " (" + place + (stored ? ")" : " after byte " + split.start() + ")");
  }

  /**
   * Lines are not counted while reading. An error ends the read, so it can afford to read again.
   */
  private String lineAt(long offset) {
    try (InputStream file = split.openFile()) {
      return ", line " + new LineCounter(asUtf8(file)).lineAt(offset);
    } catch (IOException lineUnknown) {
      return "";
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}

package dev.jsonsample.internal.source.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.Origin;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.KeyCheck;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** Opens one split of a JSON file, and feeds its bytes to an {@link InputWindow} as UTF-8. */
public final class SplitInput implements Origin {
  private final FileSplit split;
  private final JsonOptions options;
  private final InputWindow window;

  private InputStream stream = InputStream.nullInputStream();
  private long lastLineStart = Long.MAX_VALUE;

  /** Whether an offset in the window is one in the file as it is stored. */
  private boolean stored;

  /** Whether the window holds this file yet, and not the one that the task read before. */
  private boolean showing;

  private @Nullable String refusal;

  public SplitInput(FileSplit split, JsonOptions options, InputWindow window) {
    this.split = split;
    this.options = options;
    this.window = window;
  }

  /** Opens the split and returns the file's layout. A document belongs to the first split. */
  public Layout open() throws IOException {
    return open(null);
  }

  /** Does the same, and checks the keys of the file's first records if a plan asks for that. */
  Layout open(@Nullable RecordPlan plan) throws IOException {
    stream = split.openFile();
    stored = stream instanceof FSDataInputStream && options.charset().equals(UTF_8);
    Optional<Layout> forced = options.forcedLayout();
    boolean checksKeys = plan != null && plan.checksKeys();
    if (forced.isEmpty() || checksKeys || split.isFirst()) {
      show(0);
    }
    Layout layout = forced.isPresent() ? forced.get() : Layout.detect(window);
    if (layout == Layout.DOCUMENT && !split.isFirst()) {
      window.openInMemory(ByteBuffer.allocate(0), this);
      return layout;
    }
    if (plan != null && checksKeys && options.mode() == Mode.CHECKED) {
      refusal = KeyCheck.reasonToRefuse(plan, window, layout).orElse(null);
    } else if (plan != null && checksKeys) {
      KeyCheck.check(plan, window, layout, split.name());
    }
    if (layout == Layout.DOCUMENT || !options.allowsSplitting()) {
      moveTo(0);
    } else {
      narrowToSplitsLines();
    }
    return layout;
  }

  /** In a checked read, why this is a file of other records, if it is one. */
  Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** The offset of the last byte at which a line of this split may start. */
  public long lastLineStart() {
    return lastLineStart;
  }

  /** The offset in the file from which the window's offsets count. */
  public long baseOffset() {
    return stored ? 0 : split.start();
  }

  private void narrowToSplitsLines() throws IOException {
    if (stored) {
      lastLineStart = split.end();
      moveTo(split.start());
      if (!split.isFirst()) {
        window.skipToLineEnd(lastLineStart);
      }
    } else if (split.isWholeFile()
        && !(stream instanceof FSDataInputStream && split.hasGrown((FSDataInputStream) stream))) {
      moveTo(0);
    } else {
      stream = split.openLines();
      show(0);
    }
  }

  /** Each seek or open is a request to an object store, so it uses what is in memory if it can. */
  private void moveTo(long offset) throws IOException {
    if (showing && window.moveTo(offset)) {
      return;
    }
    if (stored) {
      ((FSDataInputStream) stream).seek(offset);
    } else {
      stream = split.openFile();
    }
    show(offset);
  }

  private void show(long offset) throws IOException {
    showing = true;
    window.open(asUtf8(stream), offset, this);
  }

  private InputStream asUtf8(InputStream bytes) {
    return new Utf8Stream(bytes, options.charset(), options.mode(), split.name());
  }

  @Override
  public String file() {
    return split.name();
  }

  @Override
  public boolean hasAbsoluteOffsets() {
    return stored || split.isFirst();
  }

  @Override
  public String describe(long offset) {
    String place = "byte " + offset + (stored ? "" : " of the decoded text");
    if (split.isFirst()) {
      return split.name() + lineAt(offset) + " (" + place + ")";
    }
    return split.name() + " (" + place + (stored ? ")" : " after byte " + split.start() + ")");
  }

  /**
   * Lines are not counted while reading. An error ends the read, so it can afford to read again. A
   * checked read goes on, and cannot.
   */
  private String lineAt(long offset) {
    if (options.mode() == Mode.CHECKED) {
      return "";
    }
    try {
      return ", line " + new LineCounter(asUtf8(split.openFile())).lineAt(offset);
    } catch (IOException lineUnknown) {
      return "";
    }
  }
}

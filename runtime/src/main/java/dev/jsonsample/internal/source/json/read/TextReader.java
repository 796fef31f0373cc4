package dev.jsonsample.internal.source.json.read;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.Origin;
import dev.jsonsample.internal.core.read.ReadException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Reads the values of a column, each as a document of its own, on one thread. */
public final class TextReader {
  private static final Origin ORIGIN =
      new Origin() {
        @Override
        public String describe(long offset) {
          return "a JSON value in a column (byte " + offset + ")";
        }

        @Override
        public String encodingRemedy() {
          return "If the bytes are not UTF-8, convert them first with decode(column, charset).";
        }
      };

  private final InputWindow window;
  private final DecodingReader own;
  private final JsonRowReader reader;

  public TextReader(ReadPlan plan) {
    this.window = new InputWindow(plan.options().maxRecordBytes());
    this.own = new DecodingReader(plan, window, Layout.DOCUMENT);
    this.reader = plan.followsSpark() ? new SparkExactReader(plan, window, Layout.DOCUMENT) : own;
  }

  /** A row for each record of the text. */
  public List<UnsafeRow> records(UTF8String text) throws IOException {
    start(text);
    List<UnsafeRow> rows = new ArrayList<>();
    for (UnsafeRow row = reader.next(); row != null; row = reader.next()) {
      rows.add(row.copy());
    }
    return rows;
  }

  /** The text's one record, or null if it has none. Several make it a bad record as a whole. */
  public @Nullable UnsafeRow record(UTF8String text) throws IOException {
    start(text);
    UnsafeRow first = reader.next();
    if (first == null) {
      return null;
    }
    UnsafeRow row = first.copy();
    if (reader.next() == null) {
      return row;
    }
    return own.keepsBadRecord(TextReader::severalRecords)
        ? own.rowOfNulls(text.getBytes()).copy()
        : null;
  }

  private static String severalRecords() {
    return "Cannot read a JSON value in a column: expected one record but found several."
        + " Use json(Dataset<String>), which gives a row for each.";
  }

  private void start(UTF8String text) {
    try {
      text.writeToMemory(window.openInMemory(text.numBytes(), ORIGIN), Platform.BYTE_ARRAY_OFFSET);
    } catch (ReadException tooLong) {
      throw new BadRecordException(String.valueOf(tooLong.getMessage()));
    }
    reader.start(Long.MAX_VALUE);
  }
}

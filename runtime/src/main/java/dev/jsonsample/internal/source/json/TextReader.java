package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.Origin;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.spark.json.ParserCall;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** Parses each value of a text column as a separate JSON document, on one thread. */
public final class TextReader implements ParserCall.Parser {
  static final String SEVERAL_RECORDS =
      "Cannot read a JSON value in a column: expected one record but found several."
          + " Use json(Dataset<String>), which gives a row for each.";

  static final Origin ORIGIN =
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

  private final Origin origin;
  private final Mode mode;
  private final InputWindow window;
  private final TapeRowReader decoding;
  private final JsonRowReader reader;

  private final ReadCounts counts;
  private final ReadCounts countsBeforeValue = new ReadCounts();

  public TextReader(ReadPlan plan, ReadCounts counts) {
    this(plan, counts, ORIGIN);
  }

  TextReader(ReadPlan plan, ReadCounts counts, Origin origin) {
    this.origin = origin;
    this.counts = counts;
    this.mode = plan.options().mode();
    this.window = new InputWindow(plan.options().maxRecordBytes());
    this.decoding = new TapeRowReader(plan, window, Layout.DOCUMENT, counts);
    this.reader =
        plan.records().followsSpark()
            ? new SparkExactReader(plan, window, Layout.DOCUMENT, counts)
            : decoding;
  }

  /** A row for each record of some UTF-8 text. */
  @Override
  public List<UnsafeRow> records(ByteBuffer text) throws IOException {
    try {
      start(text);
      return reader.copyOfRest();
    } catch (ReadException failure) {
      throw Failures.of(failure);
    }
  }

  /** The text's one record, or null if it has none. Several make it a bad record as a whole. */
  @Override
  public @Nullable UnsafeRow record(ByteBuffer text) throws IOException {
    try {
      start(text);
      return onlyRecord();
    } catch (ReadException failure) {
      throw Failures.of(failure);
    }
  }

  private @Nullable UnsafeRow onlyRecord() throws IOException {
    if (!mode.fails()) {
      countsBeforeValue.setTo(counts);
    }
    try {
      UnsafeRow first = copyOf(reader.next());
      if (first == null || reader.next() == null) {
        return first;
      }
    } catch (ReadException failure) {
      // A tolerant mode fails only where damage may hide further records.
      if (mode.fails()) {
        throw failure;
      }
    }
    return rowOfSeveralRecords();
  }

  private @Nullable UnsafeRow rowOfSeveralRecords() {
    if (mode.fails()) {
      throw new ReadException(SEVERAL_RECORDS);
    }
    // The value counts as one record, whatever was counted inside it.
    counts.setTo(countsBeforeValue);
    counts.read++;
    return copyOf(decoding.rowOfMalformed(window.limit()));
  }

  private static @Nullable UnsafeRow copyOf(@Nullable UnsafeRow row) {
    return row == null ? null : row.copy();
  }

  private void start(ByteBuffer text) {
    window.openInMemory(text, origin);
    reader.start(Long.MAX_VALUE);
  }
}

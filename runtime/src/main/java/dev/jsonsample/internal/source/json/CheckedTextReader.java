package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.spark.json.ParserCall;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** The {@link TextReader} of a checked read, whose rows each hold a value or a problem. */
final class CheckedTextReader implements ParserCall.Parser {
  private static final String NO_RECORD =
      "Cannot read a JSON value in a column: expected one record but found none.";

  private final InputWindow window;
  private final CheckedRowReader reader;
  private final ReadCounts counts;
  private final ReadCounts countsBeforeValue = new ReadCounts();

  CheckedTextReader(ReadPlan plan, ReadCounts counts) {
    this.window = new InputWindow(plan.options().maxRecordBytes());
    this.reader = new CheckedRowReader(plan, window, Layout.DOCUMENT, counts);
    this.counts = counts;
  }

  @Override
  public List<UnsafeRow> records(ByteBuffer text) throws IOException {
    start(text);
    return reader.copyOfRest();
  }

  /**
   * The text's one record, or null if it is passed over. Anything else is one problem with all of
   * the text, so that nothing in it is lost.
   */
  @Override
  public @Nullable UnsafeRow record(ByteBuffer text) throws IOException {
    start(text);
    countsBeforeValue.setTo(counts);
    UnsafeRow first = reader.next();
    if (first == null) {
      return counts.passedOver > countsBeforeValue.passedOver
          ? null
          : rowOfValue(ReadProblem.ofInput(null, NO_RECORD));
    }
    if (reader.problem() == null) {
      UnsafeRow sound = first.copy();
      if (reader.next() == null) {
        return sound;
      }
    }
    return rowOfValue(
        Objects.requireNonNullElse(
            reader.problem(), ReadProblem.ofInput(null, TextReader.SEVERAL_RECORDS)));
  }

  /** The value counts as one record, whatever was counted inside it. */
  private UnsafeRow rowOfValue(ReadProblem problem) {
    counts.setTo(countsBeforeValue);
    counts.read++;
    counts.addBad(Mode.CHECKED);
    return reader.rowOfInput(problem, window).copy();
  }

  private void start(ByteBuffer text) {
    try {
      window.openInMemory(text, TextReader.ORIGIN);
    } catch (ReadException tooLong) {
      throw Failures.of(tooLong);
    }
    reader.start(Long.MAX_VALUE);
  }
}

package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.spark.row.CheckedRowWriter;
import java.io.IOException;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** Makes a row of each JSON record in a checked read: its value, or its problem. */
final class CheckedRowReader implements JsonRowReader {
  private final RecordReader records;
  private final Supplier<UnsafeRow> value;
  private final CheckedRowWriter writer;

  CheckedRowReader(ReadPlan plan, InputWindow window, Layout layout, ReadCounts counts) {
    this.records = plan.newRecordReader(window, layout, counts);
    this.value = plan.newSink(records.decoder())::row;
    this.writer = new CheckedRowWriter(plan.columns());
  }

  @Override
  public void start(long lastLineStart) {
    records.start(lastLineStart);
  }

  @Override
  public void refuseRecords(String reason) {
    records.refuseRecords(reason);
  }

  @Override
  public @Nullable UnsafeRow next() throws IOException {
    if (!records.next()) {
      return null;
    }
    return records.problem() == null
        ? writer.ofValue(value)
        : writer.ofProblem(records.problemValues());
  }

  /** The last row's problem, or null if it has a value. */
  @Nullable ReadProblem problem() {
    return records.problem();
  }

  /** The row for a whole input that is one bad record. */
  UnsafeRow rowOfInput(ReadProblem problem, InputWindow window) {
    return writer.ofProblem(problem.values(window.bytes(), 0, window.limit()));
  }
}

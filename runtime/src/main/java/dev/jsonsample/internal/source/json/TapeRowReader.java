package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.filter.RecordFilter;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.io.IOException;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** Makes a Spark row of each JSON record that a {@link RecordReader} decodes onto its tape. */
final class TapeRowReader implements JsonRowReader {
  private final RecordReader records;
  private final UnsafeRowSink sink;
  private final RecordFilter filter;

  TapeRowReader(ReadPlan plan, InputWindow window, Layout layout, ReadCounts counts) {
    this.records = plan.newRecordReader(window, layout, counts);
    this.sink = plan.newSink(records.decoder());
    this.filter = plan.newFilter(records.decoder());
  }

  @Override
  public void start(long lastLineStart) {
    records.start(lastLineStart);
  }

  @Override
  public @Nullable UnsafeRow next() throws IOException {
    while (records.next()) {
      if (filter.keeps()) {
        return sink.row();
      }
    }
    return null;
  }

  @Override
  public boolean isAbsent(int column) {
    return records.decoder().isAbsent(column);
  }

  /** The row for a whole input of this length that is one bad record, if the mode keeps it. */
  @Nullable UnsafeRow rowOfMalformed(int length) {
    records.start(Long.MAX_VALUE);
    return records.keepMalformed(0, length) ? sink.row() : null;
  }
}

package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;

/** Makes a row of the record that is on a tape. It serves one thread. */
public final class UnsafeRowSink {
  private final RowBuffer out;
  private final StructWriter record;
  private final UnsafeRow row;

  /** The row's columns are the first {@code columnCount} fields of the tape. */
  public UnsafeRowSink(Tape tape, int columnCount) {
    this.out = new RowBuffer(tape);
    this.record = new ValueWriters(tape, out).struct(tape.fields(), columnCount);
    this.row = new UnsafeRow(columnCount);
  }

  /** The row of the current record. The next call overwrites it. */
  public UnsafeRow row() {
    out.truncate(0);
    record.write(Tape.RECORD, 0);
    row.pointTo(out.bytes(), out.size());
    return row;
  }
}

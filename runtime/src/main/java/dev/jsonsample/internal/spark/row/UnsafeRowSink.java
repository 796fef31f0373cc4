package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;

/** Copies a decoded JSON record from the tape into an {@code UnsafeRow}. For one thread. */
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

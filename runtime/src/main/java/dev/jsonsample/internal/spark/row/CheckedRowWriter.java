package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.spark.CheckedSchema;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of a checked read. A struct in an {@code UnsafeRow} is the bytes of another such
 * row, so a value costs one copy of the row that a default read would give. For one thread.
 */
public final class CheckedRowWriter {
  private final FlatRowWriter out;
  private final FlatRowWriter problem = new FlatRowWriter(CheckedSchema.PROBLEM_TYPE);

  // Each is -1 if the query does not use that column.
  private final int valueIndex;
  private final int problemIndex;

  /** The columns are those of {@link CheckedSchema} that the query uses. */
  public CheckedRowWriter(StructType columns) {
    out = new FlatRowWriter(columns);
    valueIndex = List.of(columns.fieldNames()).indexOf(CheckedSchema.VALUE);
    problemIndex = List.of(columns.fieldNames()).indexOf(CheckedSchema.PROBLEM);
  }

  /** Whether the query uses the value. */
  public boolean hasValue() {
    return valueIndex >= 0;
  }

  /**
   * The row of a sound record. The next call overwrites it.
   *
   * @param record gives the row of one of this package's writers, if the query uses it
   */
  public UnsafeRow ofValue(Supplier<UnsafeRow> record) {
    return rowOf(valueIndex, hasValue() ? record.get() : null, problemIndex);
  }

  /** The row of a bad record, from the fields of its {@code ReadProblem}. */
  public UnsafeRow ofProblem(@Nullable Object[] fields) {
    problem.startRow();
    for (int i = 0; i < fields.length; i++) {
      problem.putValue(i, fields[i]);
    }
    return rowOf(problemIndex, problemIndex < 0 ? null : problem.row(), valueIndex);
  }

  private UnsafeRow rowOf(int column, @Nullable UnsafeRow struct, int nullColumn) {
    out.startRow();
    if (struct != null) {
      out.putBytes(column, (byte[]) struct.getBaseObject(), 0, struct.getSizeInBytes());
    }
    if (nullColumn >= 0) {
      out.putNull(nullColumn);
    }
    return out.row();
  }
}

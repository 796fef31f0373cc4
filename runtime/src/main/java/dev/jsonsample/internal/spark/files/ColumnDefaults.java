package dev.jsonsample.internal.spark.files;

import dev.jsonsample.internal.spark.SparkTypes;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.util.ResolveDefaultColumns;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the default that a table gives a column, as {@code ALTER TABLE ... DEFAULT} does. As in
 * Spark, it applies where the data has no such column, and never to a null that is written there.
 * An instance serves one thread.
 */
public final class ColumnDefaults {
  private final StructType columns;
  private final @Nullable Object[] defaults;
  private final int[] withDefault;
  private @Nullable UnsafeProjection toUnsafe;

  public ColumnDefaults(StructType columns) {
    this.columns = columns;
    this.withDefault =
        IntStream.range(0, columns.size())
            .filter(i -> SparkTypes.hasDefault(columns.apply(i)))
            .toArray();
    this.defaults =
        withDefault.length == 0
            ? new Object[0]
            : ResolveDefaultColumns.getExistenceDefaultValues(columns);
  }

  RowSource fillIn(RowSource rows) {
    if (withDefault.length == 0) {
      return rows;
    }
    return () -> {
      UnsafeRow row = rows.next();
      return row == null ? null : fillIn(row, rows::isAbsent);
    };
  }

  /** The row with a default in each absent column. It is valid until the next call. */
  public UnsafeRow fillIn(UnsafeRow row, IntPredicate isAbsent) {
    InternalRow filled = null;
    for (int column : withDefault) {
      if (row.isNullAt(column) && isAbsent.test(column)) {
        filled = filled == null ? copyOf(row) : filled;
        filled.update(column, defaults[column]);
      }
    }
    if (filled == null) {
      return row;
    }
    if (toUnsafe == null) {
      toUnsafe = UnsafeProjection.create(columns);
    }
    return toUnsafe.apply(filled);
  }

  private InternalRow copyOf(UnsafeRow row) {
    Object[] values = new Object[columns.size()];
    Arrays.setAll(values, column -> row.get(column, columns.apply(column).dataType()));
    return new GenericInternalRow(values);
  }
}

package dev.jsonsample.internal.spark.files;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeRowJoiner;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowJoiner;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Appends a file's partition values, as in {@code year=2024/}, to its rows, on one thread. */
final class PartitionColumns {
  private final @Nullable UnsafeRowJoiner joiner;
  private final @Nullable UnsafeProjection toUnsafe;

  PartitionColumns(StructType columns, StructType partitionSchema) {
    boolean partitioned = partitionSchema.size() > 0;
    this.joiner = partitioned ? GenerateUnsafeRowJoiner.create(columns, partitionSchema) : null;
    this.toUnsafe = partitioned ? UnsafeProjection.create(partitionSchema) : null;
  }

  RowSource appendTo(RowSource rows, InternalRow partitionValues) {
    if (joiner == null || toUnsafe == null) {
      return rows;
    }
    UnsafeRow values = toUnsafe.apply(partitionValues);
    return () -> {
      UnsafeRow row = rows.next();
      return row == null ? null : joiner.join(row, values);
    };
  }
}

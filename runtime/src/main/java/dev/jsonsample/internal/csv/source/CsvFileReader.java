package dev.jsonsample.internal.csv.source;

import dev.jsonsample.internal.files.FileSplit;
import dev.jsonsample.internal.files.PartitionColumns;
import dev.jsonsample.internal.files.RowSource;
import dev.jsonsample.internal.files.TaskRows;
import dev.jsonsample.internal.rules.csv.bind.Binding;
import dev.jsonsample.internal.rules.csv.table.Table;
import dev.jsonsample.internal.rules.csv.text.Row;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** What a task runs on each of its splits. */
final class CsvFileReader extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  private final CsvRead read;
  private final StructType required;
  private final StructType partitions;
  private final Broadcast<SerializableConfiguration> hadoop;

  // Each task has its own copy of this object, and generating the code of these two is slow.
  private transient @Nullable UnsafeProjection toUnsafe;
  private transient @Nullable PartitionColumns partitionColumns;

  CsvFileReader(
      CsvRead read,
      StructType required,
      StructType partitions,
      Broadcast<SerializableConfiguration> hadoop) {
    this.read = read;
    this.required = required;
    this.partitions = partitions;
    this.hadoop = hadoop;
  }

  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    FileSplit split = new FileSplit(file, hadoop.value().value());
    CsvSplit input = new CsvSplit(split, read.csvOptions());
    return TaskRows.open(() -> open(input, split.name(), file.partitionValues()), input);
  }

  private RowSource open(CsvSplit input, String name, InternalRow partitionValues)
      throws IOException {
    if (toUnsafe == null || partitionColumns == null) {
      toUnsafe = UnsafeProjection.create(required);
      partitionColumns = new PartitionColumns(required, partitions);
    }
    UnsafeProjection projection = toUnsafe;
    Table table = input.open(Binding.namesOf(read.columns()));
    RowConverter converter =
        new RowConverter(read, table, name, required, List.of(partitions.fieldNames()));
    RowSource rows =
        () -> {
          for (Row row = input.next(); row != null; row = input.next()) {
            InternalRow converted = converter.convert(row);
            if (converted != null) {
              return projection.apply(converted);
            }
          }
          return null;
        };
    return partitionColumns.appendTo(rows, partitionValues);
  }
}

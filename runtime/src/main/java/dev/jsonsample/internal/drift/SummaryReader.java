package dev.jsonsample.internal.drift;

import dev.jsonsample.internal.drift.summary.Inspector;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.files.FileSplit;
import dev.jsonsample.internal.files.PartitionColumns;
import dev.jsonsample.internal.files.RowSource;
import dev.jsonsample.internal.files.TaskRows;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowWriter;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** What a task of a drift check runs on each of its splits. */
final class SummaryReader extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  private final Inspector inspector;
  private final StructType partitions;
  private final Broadcast<SerializableConfiguration> hadoop;

  /** Each task has its own copy of this object, and generating the code is slow. */
  private transient @Nullable PartitionColumns partitionColumns;

  SummaryReader(
      Inspector inspector, StructType partitions, Broadcast<SerializableConfiguration> hadoop) {
    this.inspector = inspector;
    this.partitions = partitions;
    this.hadoop = hadoop;
  }

  /** Reads the split at once, since that is where Spark looks for a missing file. */
  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    if (partitionColumns == null) {
      partitionColumns = new PartitionColumns(SummaryFormat.SCHEMA, partitions);
    }
    PartitionColumns folders = partitionColumns;
    FileSplit split = new FileSplit(file, hadoop.value().value());
    return TaskRows.open(
        () -> folders.appendTo(new Outcome(inspector, split), file.partitionValues()), () -> {});
  }

  /**
   * The summary, and then the failure that ended it early, if one did. Under {@code
   * ignoreCorruptFiles} a read keeps the rows before the damage, so the summary must have them too.
   */
  private static final class Outcome implements RowSource {
    private @Nullable Summary summary;
    private @Nullable IOException failure;

    Outcome(Inspector inspector, FileSplit split) throws IOException {
      Summary found = new Summary();
      try {
        inspector.inspect(split, found);
      } catch (IOException e) {
        if (found.records() == 0) {
          throw e;
        }
        failure = e;
      }
      summary = found;
    }

    @Override
    public @Nullable UnsafeRow next() throws IOException {
      if (summary != null) {
        UnsafeRowWriter row = new UnsafeRowWriter(1);
        row.resetRowWriter();
        row.write(0, summary.toBytes());
        summary = null;
        return row.getRow();
      }
      if (failure != null) {
        throw failure;
      }
      return null;
    }
  }
}

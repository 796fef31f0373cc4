package dev.jsonsample.internal.json.source;

import dev.jsonsample.internal.files.FileSplit;
import dev.jsonsample.internal.files.PartitionColumns;
import dev.jsonsample.internal.files.RowSource;
import dev.jsonsample.internal.files.TaskRows;
import dev.jsonsample.internal.json.frame.InputWindow;
import dev.jsonsample.internal.json.frame.Layout;
import dev.jsonsample.internal.json.read.ReadPlan;
import dev.jsonsample.internal.json.read.RowReader;
import dev.jsonsample.internal.json.read.Spare;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.Map;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** The function that Spark sends to each task, and calls there for each split. */
final class SplitReader extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  private final ReadPlan plan;
  private final StructType partitionSchema;
  private final Broadcast<SerializableConfiguration> hadoop;
  private final Spare<Readers> spare = new Spare<>();

  SplitReader(
      ReadPlan plan, StructType partitionSchema, Broadcast<SerializableConfiguration> hadoop) {
    this.plan = plan;
    this.partitionSchema = partitionSchema;
    this.hadoop = hadoop;
  }

  /** Opens the file at once, since that is where Spark looks for a missing one. */
  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    Readers readers = spare.takeOr(Readers::new);
    SplitInput input =
        new SplitInput(new FileSplit(file, hadoop.value().value()), plan.options(), readers.window);
    Closeable release =
        () -> {
          spare.giveBack(readers);
          input.close();
        };
    return TaskRows.open(() -> readers.open(input, file.partitionValues()), release);
  }

  /** What is worth keeping from one of a task's files to the next. */
  private final class Readers {
    final InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    final Map<Layout, RowReader> byLayout = new EnumMap<>(Layout.class);
    final PartitionColumns partitionColumns = new PartitionColumns(plan.columns(), partitionSchema);

    RowSource open(SplitInput input, InternalRow partitionValues) throws IOException {
      RowReader reader =
          byLayout.computeIfAbsent(input.open(), layout -> RowReader.ofFiles(plan, window, layout));
      reader.start(input.lastLineStart());
      return partitionColumns.appendTo(reader, partitionValues);
    }
  }
}

package dev.jsonsample.internal.spark.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** The function that Spark sends to each task of a scan, and calls there for each split. */
public final class SplitFunction extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  private final StructType columns;
  private final StructType partitionSchema;
  private final Broadcast<SerializableConfiguration> hadoop;
  private final OpenerFactory openers;
  private final ReaderPool<Tools> pool = new ReaderPool<>();

  /** The rows will have {@code columns}, and then the values that their folders give. */
  public SplitFunction(
      SparkSession spark,
      Configuration hadoop,
      StructType columns,
      StructType partitionSchema,
      OpenerFactory openers) {
    this.openers = openers;
    this.columns = columns;
    this.partitionSchema = partitionSchema;
    this.hadoop =
        JavaSparkContext.fromSparkContext(spark.sparkContext())
            .broadcast(new SerializableConfiguration(hadoop));
  }

  /** Opens the file at once, since that is where Spark looks for a missing one. */
  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    List<Closeable> resources = new ArrayList<>();
    return new TaskRows(
        file.toPath().toString(),
        () -> open(file, resources),
        () -> {
          for (Closeable resource : resources) {
            resource.close();
          }
        });
  }

  private RowSource open(PartitionedFile file, List<Closeable> resources) throws IOException {
    Tools tools = pool.takeOr(Tools::new);
    resources.add(() -> pool.giveBack(tools));
    FileSplit split = new FileSplit(file, hadoop.value().value(), tools.codecs);
    resources.add(split);
    RowSource rows = tools.opener.open(split);
    return tools.partitionColumns.appendTo(tools.defaults.fillIn(rows), file.partitionValues());
  }

  /** Is sent to the tasks, and called there. */
  public interface OpenerFactory extends Serializable {
    Opener create();
  }

  /** Reads one split after another, and may keep its buffers between them. */
  public interface Opener {
    RowSource open(FileSplit split) throws IOException;
  }

  /** Buffers and generated code, which are worth keeping from one of a task's files to the next. */
  private final class Tools {
    final Opener opener = openers.create();
    final Codecs codecs = new Codecs(hadoop.value().value());
    final ColumnDefaults defaults = new ColumnDefaults(columns);
    final PartitionColumns partitionColumns = new PartitionColumns(columns, partitionSchema);
  }
}

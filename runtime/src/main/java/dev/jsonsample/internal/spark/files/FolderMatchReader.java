package dev.jsonsample.internal.spark.files;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/**
 * Applies {@code only} where its path is a partition column, by leaving out the files of other
 * folders. Their records cannot tell their kind, because {@code partitionBy} takes that key out.
 */
public final class FolderMatchReader
    extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>> implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Spark sends it to tasks itself.
  private final Function1<PartitionedFile, Iterator<InternalRow>> reader;

  private final RecordMatch match;
  private final StructType partitions;

  private FolderMatchReader(
      Function1<PartitionedFile, Iterator<InternalRow>> reader,
      RecordMatch match,
      StructType partitions) {
    this.reader = reader;
    this.match = match;
    this.partitions = partitions;
  }

  /** The reader itself, unless the options have a match on one of the partition columns. */
  public static Function1<PartitionedFile, Iterator<InternalRow>> around(
      Function1<PartitionedFile, Iterator<InternalRow>> reader,
      Options options,
      StructType partitions) {
    Optional<RecordMatch> match =
        RecordMatch.of(options)
            .filter(only -> only.isInFolderNames(List.of(partitions.fieldNames())));
    return match.isPresent() ? new FolderMatchReader(reader, match.get(), partitions) : reader;
  }

  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    for (int i = 0; i < partitions.size(); i++) {
      if (match.isInFolderNames(List.of(partitions.apply(i).name()))) {
        DataType type = partitions.apply(i).dataType();
        Object value =
            CatalystTypeConverters.convertToScala(file.partitionValues().get(i, type), type);
        if (value != null && match.values().contains(value.toString())) {
          return reader.apply(file);
        }
      }
    }
    return Scala.<InternalRow>list(List.of()).iterator();
  }
}

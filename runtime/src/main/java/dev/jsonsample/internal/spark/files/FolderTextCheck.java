package dev.jsonsample.internal.spark.files;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import java.io.Serializable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/**
 * Refuses a file whose folder gives a STRING field a number with another spelling, as {@code
 * zip=01234} gives 1234. With no schema from the user, Spark types the partition columns before it
 * asks the format for its fields, so the format cannot keep the text.
 */
public final class FolderTextCheck extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
    implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Spark sends it to tasks itself.
  private final Function1<PartitionedFile, Iterator<InternalRow>> reader;

  private final StructType partitions;
  private final int[] checked;

  private FolderTextCheck(
      Function1<PartitionedFile, Iterator<InternalRow>> reader,
      StructType partitions,
      int[] checked) {
    this.reader = reader;
    this.partitions = partitions;
    this.checked = checked;
  }

  /** The reader itself, unless a STRING field of the record is a numeric partition column. */
  public static Function1<PartitionedFile, Iterator<InternalRow>> around(
      Function1<PartitionedFile, Iterator<InternalRow>> reader,
      StructType record,
      StructType partitions) {
    int[] checked =
        IntStream.range(0, partitions.size())
            .filter(i -> partitions.apply(i).dataType() instanceof NumericType)
            .filter(i -> hasString(record, partitions.apply(i).name()))
            .toArray();
    return checked.length == 0 ? reader : new FolderTextCheck(reader, partitions, checked);
  }

  private static boolean hasString(StructType record, String name) {
    return Stream.of(record.fields())
        .anyMatch(
            field -> field.name().equalsIgnoreCase(name) && field.dataType() instanceof StringType);
  }

  @Override
  public Iterator<InternalRow> apply(PartitionedFile file) {
    for (int i : checked) {
      StructField column = partitions.apply(i);
      Object number = file.partitionValues().get(i, column.dataType());
      String text =
          FolderColumns.valueIn(file.toPath(), column.name()::equalsIgnoreCase).orElse(null);
      if (number != null && text != null && !text.equals(number.toString())) {
        throw new BadRecordException(
            String.format(
                "Cannot read %s: %s is a STRING, but Spark takes its folder's %s for the number %s."
                    + " To keep the text, set"
                    + " spark.sql.sources.partitionColumnTypeInference.enabled to false, or give a"
                    + " schema.",
                file.toPath(), column.name(), text, number));
      }
    }
    return reader.apply(file);
  }
}

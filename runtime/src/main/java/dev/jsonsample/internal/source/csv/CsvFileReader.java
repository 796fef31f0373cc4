package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.source.files.RowSource;
import dev.jsonsample.internal.source.files.SplitFunction;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.types.StructType;

/** Reads the splits of CSV files. */
final class CsvFileReader extends SplitFunction {
  private static final long serialVersionUID = 1;

  private final CsvRead read;
  private final StructType required;
  private final StructType partitions;

  CsvFileReader(
      SparkSession spark,
      Configuration hadoop,
      CsvRead read,
      StructType required,
      StructType partitions) {
    super(spark, hadoop, required, partitions);
    this.read = read;
    this.required = required;
    this.partitions = partitions;
  }

  @Override
  protected Opener newOpener() {
    UnsafeProjection toUnsafe = UnsafeProjection.create(required);
    return (split, closeAtEnd) -> {
      CsvSplit input = new CsvSplit(split, read.csvOptions());
      closeAtEnd.accept(input);
      return rowsOf(input, split.name(), toUnsafe);
    };
  }

  private RowSource rowsOf(CsvSplit input, String name, UnsafeProjection toUnsafe)
      throws IOException {
    Table table = input.open(TableBinding.namesOf(read.columns()));
    RowConverter converter =
        new RowConverter(read, table, name, required, List.of(partitions.fieldNames()));
    return () -> {
      for (Row row = input.next(); row != null; row = input.next()) {
        InternalRow converted = converter.convert(row);
        if (converted != null) {
          return toUnsafe.apply(converted);
        }
      }
      return null;
    };
  }
}

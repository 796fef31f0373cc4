package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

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
    Function<@Nullable Object[], UnsafeRow> toRow = CatalystRows.unsafe(required);
    return (split, closeAtEnd) -> {
      CsvSplit input = new CsvSplit(split, read.csvOptions());
      closeAtEnd.accept(input);
      Table table = input.open(TableBinding.namesOf(read.columns()));
      RowProjector projector =
          read.projector(table, required, split.name(), List.of(partitions.fieldNames()));
      return new RowSource() {
        @Override
        public @Nullable UnsafeRow next() throws IOException {
          for (Row row = input.next(); row != null; row = input.next()) {
            @Nullable Object[] values = projector.project(row);
            if (values != null) {
              return toRow.apply(values);
            }
          }
          return null;
        }

        @Override
        public boolean isAbsent(int column) {
          return projector.isAbsent(column);
        }
      };
    };
  }
}

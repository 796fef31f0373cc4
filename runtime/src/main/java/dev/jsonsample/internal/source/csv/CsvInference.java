package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.define.CsvProfile;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.schema.DataInference;
import dev.jsonsample.internal.source.schema.SchemaOptions;
import dev.jsonsample.internal.source.schema.SplitProfiler;
import dev.jsonsample.internal.source.summary.SummaryJob;
import dev.jsonsample.internal.spark.ListedRead;
import java.util.List;
import org.apache.spark.sql.types.StructType;

/** Finds the schema of CSV files that were given none. */
public final class CsvInference {
  private CsvInference() {}

  /** The columns that the options name, or else those of the data. */
  static StructType columnsOf(ListedRead read) {
    SchemaOptions schema = SchemaOptions.csv(read.options());
    return schema.columns(read.hadoop()).orElseGet(() -> infer(read, schema));
  }

  private static StructType infer(ListedRead read, SchemaOptions schema) {
    Options options = read.options();
    if (!options.flag("inferSchema").orElse(true)) {
      throw new IllegalArgumentException(
          "With no schema, jsonsample infers the columns' types. Leave `inferSchema` out, or give a"
              + " schema of STRING columns.");
    }
    BuiltInCsv.firstUnimplemented(options)
        .ifPresent(
            option -> {
              throw DataInference.lacking(option);
            });
    return new DataInference<>(
            new SummaryJob<>(CsvProfile.class, CsvProfile::new), () -> profiler(options))
        .columnsOf(read, schema);
  }

  /** Public because a serializable lambda calls it. */
  public static SplitProfiler<CsvProfile> profiler(Options options) {
    CsvOptions csv = new CsvOptions(options.asMap());
    return (settings, split, goesOn, profile) -> {
      CsvSplit rows = new CsvSplit(split, csv);
      Table table = rows.open(List.of());
      profile.scan(settings, split.name(), table, rows, split.end() >= split.fileSize(), goesOn);
    };
  }
}

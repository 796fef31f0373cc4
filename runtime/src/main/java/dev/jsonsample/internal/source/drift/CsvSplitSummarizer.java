package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.drift.csv.RowObserver;
import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.core.drift.summary.ExpectedSchema;
import dev.jsonsample.internal.source.csv.CsvRead;
import dev.jsonsample.internal.source.csv.CsvSplit;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.IOException;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Opens CSV splits as a read does, and hands their rows to a {@link RowObserver}. */
public final class CsvSplitSummarizer implements SplitSummarizer {
  private static final long serialVersionUID = 1;

  private final ExpectedSchema schema;
  private final CsvRead read;

  public CsvSplitSummarizer(
      SparkSession spark, ExpectedSchema schema, Map<String, String> options) {
    this.schema = schema;
    this.read = new CsvRead(spark, SparkTypes.columnsOf(schema.record()), options);
  }

  @Override
  public void summarize(FileSplit split, DriftSummary summary) throws IOException {
    CsvOptions options = read.csvOptions();
    try (CsvSplit input = new CsvSplit(split, options)) {
      Table table = input.open(TableBinding.namesOf(schema.fieldsInFiles()));
      RowObserver observer = new RowObserver(schema, table, options, summary, split.name());
      try {
        for (Row row = input.next(); row != null; row = input.next()) {
          observer.observe(row);
        }
      } finally {
        observer.finish();
      }
    }
  }
}

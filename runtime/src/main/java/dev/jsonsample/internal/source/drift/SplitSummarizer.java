package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.drift.CsvSummarizer;
import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.JsonSummarizer;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.value.TimeSettings;
import dev.jsonsample.internal.source.csv.CsvSplit;
import dev.jsonsample.internal.source.json.SplitInput;
import dev.jsonsample.internal.source.summary.SummaryJob;
import dev.jsonsample.internal.spark.json.SparkTimeFormats;
import java.util.EnumMap;
import java.util.Map;

/** Records how one split of a JSON or CSV file drifts from the schema. Each task has one. */
public interface SplitSummarizer extends SummaryJob.Summarizer<DriftSummary> {
  /** Its buffer and decoders are kept from one file to the next. */
  static SplitSummarizer json(ExpectedSchema schema, JsonOptions options) {
    InputWindow window = new InputWindow(options.maxRecordBytes());
    TimeSettings times = SparkTimeFormats.of(options);
    Map<Layout, JsonSummarizer> byLayout = new EnumMap<>(Layout.class);
    return (split, summary) -> {
      SplitInput input = new SplitInput(split, options, window);
      byLayout
          .computeIfAbsent(
              input.open(), layout -> new JsonSummarizer(schema, options, times, window, layout))
          .summarize(split.name(), input.baseOffset(), input.lastLineStart(), summary);
    };
  }

  static SplitSummarizer csv(ExpectedSchema schema, CsvOptions options) {
    return (split, summary) -> {
      CsvSplit input = new CsvSplit(split, options);
      Table table = input.open(TableBinding.namesOf(schema.fieldsInFiles()));
      CsvSummarizer observer = new CsvSummarizer(schema, table, options, summary, split.name());
      try {
        for (Row row = input.next(); row != null; row = input.next()) {
          observer.observe(row);
        }
      } finally {
        observer.finish();
      }
    };
  }
}

package dev.jsonsample.internal.source.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.drift.CsvAnalysis;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.JsonAnalysis;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.source.csv.CsvRead;
import dev.jsonsample.internal.source.summary.SummaryJob;
import dev.jsonsample.internal.spark.FileRelation;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.files.Codecs;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;

/** Runs the Spark job of a drift check, which summarizes each split and merges the summaries. */
public final class SummaryScan {
  static final SummaryJob<DriftSummary> JOB =
      new SummaryJob<>(DriftSummary.class, DriftSummary::new);

  private SummaryScan() {}

  /** Checks JSON files. The sample options are those of the annotation, and not of the read. */
  public static DriftResult json(
      SparkSession spark,
      FileRelation files,
      ExpectedSchema schema,
      Map<String, String> sampleOptions) {
    JsonOptions options =
        SparkJsonOptions.of(files.options(), spark).inFolders(files.partitionColumns());
    DriftSummary summary = JOB.run(files, () -> SplitSummarizer.json(schema, options));
    boolean transcoded = !options.charset().equals(UTF_8);
    return JsonAnalysis.run(schema, summary, sampleOptions, file -> open(files, file), transcoded);
  }

  /** The same for CSV files. */
  public static DriftResult csv(
      SparkSession spark,
      FileRelation files,
      ExpectedSchema schema,
      Map<String, String> sampleOptions) {
    CsvRead read = new CsvRead(spark, SparkTypes.columnsOf(schema.record()), files.options());
    DriftSummary summary = JOB.run(files, () -> SplitSummarizer.csv(schema, read.csvOptions()));
    return CsvAnalysis.run(schema, summary, sampleOptions, file -> open(files, file));
  }

  /** Opens a file on the driver, to find the line of an example. */
  private static InputStream open(FileRelation files, String file) throws IOException {
    return new Codecs(files.hadoop()).open(new Path(file), 0);
  }
}

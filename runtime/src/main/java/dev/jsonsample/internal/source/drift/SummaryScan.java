package dev.jsonsample.internal.source.drift;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.drift.CsvAnalysis;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.JsonAnalysis;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.source.csv.CsvRead;
import dev.jsonsample.internal.spark.FileRelation;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.files.Codecs;
import dev.jsonsample.internal.spark.files.SplitFunction;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/** Runs the Spark job of a drift check, which summarizes each split and merges the summaries. */
public final class SummaryScan {
  /** About how many summaries one task, or the driver, gets to merge. */
  private static final int FAN_IN = 16;

  private SummaryScan() {}

  /** Checks JSON files. The sample options are those of the annotation, and not of the read. */
  public static DriftResult json(
      SparkSession spark,
      FileRelation files,
      ExpectedSchema schema,
      Map<String, String> sampleOptions) {
    JsonOptions options =
        SparkJsonOptions.of(files.options(), spark).inFolders(files.partitionColumns());
    DriftSummary summary =
        summarize(files, () -> SummaryFormat.opener(SplitSummarizer.json(schema, options)));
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
    DriftSummary summary =
        summarize(
            files, () -> SummaryFormat.opener(SplitSummarizer.csv(schema, read.csvOptions())));
    return CsvAnalysis.run(schema, summary, sampleOptions, file -> open(files, file));
  }

  /** Opens a file on the driver, to find the line of an example. */
  private static InputStream open(FileRelation files, String file) throws IOException {
    return new Codecs(files.hadoop()).open(new Path(file), 0);
  }

  private static DriftSummary summarize(FileRelation files, SplitFunction.OpenerFactory openers) {
    JavaRDD<byte[]> perTask =
        files
            .readWith(new SummaryFormat(files.format(), openers), SummaryFormat.SCHEMA)
            .select(col(SummaryFormat.COLUMN))
            .as(Encoders.BINARY())
            .javaRDD()
            .mapPartitions(splits -> List.of(merge(splits)).iterator());
    return mergeInTree(perTask);
  }

  /** Runs the job, each of whose tasks gives one summary. */
  static DriftSummary mergeInTree(JavaRDD<byte[]> perTask) {
    int tasks = perTask.getNumPartitions();
    if (tasks == 0) {
      return new DriftSummary();
    }
    int levels = Math.max(1, (int) Math.ceil(Math.log(tasks) / Math.log(FAN_IN)));
    return DriftSummary.fromBytes(
        perTask.treeReduce((a, b) -> merge(List.of(a, b).iterator()), levels));
  }

  /** Public because serializable lambdas call it. */
  public static byte[] merge(Iterator<byte[]> summaries) throws IOException {
    DriftSummary merged = new DriftSummary();
    summaries.forEachRemaining(bytes -> merged.merge(DriftSummary.fromBytes(bytes)));
    return merged.toBytes();
  }
}

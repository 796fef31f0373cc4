package dev.jsonsample.internal.source.drift;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.drift.CsvAnalysis;
import dev.jsonsample.internal.core.drift.CsvSummarizer;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.JsonAnalysis;
import dev.jsonsample.internal.core.drift.JsonSummarizer;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.source.csv.CsvLines;
import dev.jsonsample.internal.source.csv.CsvRead;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import dev.jsonsample.internal.spark.json.SparkTimeFormats;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.types.DataTypes;

/**
 * Runs the Spark job of a drift check on a {@code Dataset<String>}. An example's partition stands
 * in for its file, and its row in the partition for its line.
 */
public final class DatasetScan {
  /** Examples have their lines already, so nothing is opened to count them. */
  private static final DriftResult.FileOpener NO_FILES = name -> InputStream.nullInputStream();

  /** What a task does with its partition. Public because serializable lambdas call it. */
  public interface PartitionSummarizer<T> extends Serializable {
    void summarize(String name, Iterator<T> values, DriftSummary summary) throws IOException;
  }

  private DatasetScan() {}

  /** Checks values that each hold JSON. The sample options are those of the annotation. */
  public static DriftResult json(
      Dataset<String> texts,
      ExpectedSchema schema,
      Map<String, String> readOptions,
      Map<String, String> sampleOptions) {
    JsonOptions options = SparkJsonOptions.of(readOptions, texts.sparkSession());
    Dataset<byte[]> bytes =
        texts.toDF("text").select(col("text").cast(DataTypes.BinaryType)).as(Encoders.BINARY());
    DriftSummary summary =
        summarize(
            bytes,
            (name, values, into) -> {
              InputWindow window = new InputWindow(options.maxRecordBytes());
              new JsonSummarizer(
                      schema, options, SparkTimeFormats.of(options), window, Layout.DOCUMENT)
                  .summarizeValues(name, values, into);
            });
    return JsonAnalysis.run(schema, summary, sampleOptions, NO_FILES, /* transcoded= */ false);
  }

  /** The same for values that are each a line of CSV. */
  public static DriftResult csv(
      Dataset<String> lines,
      ExpectedSchema schema,
      Map<String, String> readOptions,
      Map<String, String> sampleOptions) {
    CsvRead read =
        new CsvRead(lines.sparkSession(), SparkTypes.columnsOf(schema.record()), readOptions);
    String[] head = CsvLines.headOf(lines);
    DriftSummary summary =
        summarize(
            lines,
            (name, values, into) ->
                CsvSummarizer.summarizeLines(
                    schema, read.csvOptions(), List.of(head), name, values, into));
    return CsvAnalysis.run(schema, summary, sampleOptions, NO_FILES);
  }

  private static <T> DriftSummary summarize(Dataset<T> values, PartitionSummarizer<T> summarizer) {
    return SummaryScan.JOB.mergeInTree(
        values
            .javaRDD()
            .mapPartitionsWithIndex(
                (index, partition) -> {
                  DriftSummary summary = new DriftSummary();
                  summarizer.summarize("partition " + index, partition, summary);
                  return List.of(summary.toBytes()).iterator();
                },
                /* preservesPartitioning= */ false));
  }
}

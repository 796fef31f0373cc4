package dev.jsonsample.internal.source.drift;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.spark.FileRelation;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;

/** The one Spark job of a drift check. */
public final class SummaryScan {
  /** About how many summaries one task, or the driver, gets to merge. */
  private static final int FAN_IN = 16;

  private SummaryScan() {}

  /** The summary of all the files. */
  public static DriftSummary run(FileRelation files, SplitSummarizer summarizer) {
    JavaRDD<byte[]> perTask =
        files
            .readWith(new SummaryFormat(files.format(), summarizer), SummaryFormat.SCHEMA)
            .select(col(SummaryFormat.COLUMN))
            .as(Encoders.BINARY())
            .javaRDD()
            .mapPartitions(splits -> List.of(merge(splits)).iterator());
    int tasks = perTask.getNumPartitions();
    if (tasks == 0) {
      return new DriftSummary();
    }
    int levels = Math.max(1, (int) Math.ceil(Math.log(tasks) / Math.log(FAN_IN)));
    return DriftSummary.of(perTask.treeReduce((a, b) -> merge(List.of(a, b).iterator()), levels));
  }

  /** Public because serializable lambdas call it. */
  public static byte[] merge(Iterator<byte[]> summaries) throws IOException {
    DriftSummary merged = new DriftSummary();
    summaries.forEachRemaining(bytes -> merged.merge(DriftSummary.of(bytes)));
    return merged.toBytes();
  }
}

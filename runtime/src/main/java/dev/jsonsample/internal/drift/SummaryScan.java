package dev.jsonsample.internal.drift;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.drift.summary.Inspector;
import dev.jsonsample.internal.drift.summary.Summary;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;

/** The one Spark job of a drift check. */
final class SummaryScan {
  /** About how many summaries one task, or the driver, gets to merge. */
  private static final int FAN_IN = 16;

  private SummaryScan() {}

  /** The summary of all the files that a read has listed. */
  static Summary run(HadoopFsRelation files, Inspector inspector) {
    SparkSession spark = files.sparkSession();
    HadoopFsRelation summaries =
        new HadoopFsRelation(
            files.location(),
            files.partitionSchema(),
            SummaryFormat.SCHEMA,
            files.bucketSpec(),
            new SummaryFormat(files.fileFormat(), inspector),
            files.options(),
            spark);
    JavaRDD<byte[]> perTask =
        spark
            .baseRelationToDataFrame(summaries)
            .select(col(SummaryFormat.COLUMN))
            .as(Encoders.BINARY())
            .javaRDD()
            .mapPartitions(splits -> List.of(Summary.mergeAll(splits)).iterator());
    int tasks = perTask.getNumPartitions();
    if (tasks == 0) {
      return new Summary();
    }
    int levels = Math.max(1, (int) Math.ceil(Math.log(tasks) / Math.log(FAN_IN)));
    return Summary.of(
        perTask.treeReduce((a, b) -> Summary.mergeAll(List.of(a, b).iterator()), levels));
  }
}

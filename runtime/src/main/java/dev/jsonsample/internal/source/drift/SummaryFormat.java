package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.spark.ReadOnlyFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * Replaces the format of a read, and gives one row for each split: its summary. Splitting, locality
 * and the options for missing or corrupt files thus stay as they are in that read.
 */
final class SummaryFormat extends ReadOnlyFormat {
  /** No partition folder can have this name, since it holds an equals sign. */
  static final String COLUMN = "=summary";

  static final StructType SCHEMA = new StructType().add(COLUMN, DataTypes.BinaryType);

  private final FileFormat original;
  private final SplitSummarizer.PerTask summarizers;

  SummaryFormat(FileFormat original, SplitSummarizer.PerTask summarizers) {
    this.original = original;
    this.summarizers = summarizers;
  }

  @Override
  public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
    return original.isSplitable(spark, options, path);
  }

  @Override
  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType data,
      StructType partitions,
      StructType required,
      Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    return new SummaryReader(spark, hadoop, summarizers, partitions);
  }

  @Override
  public String toString() {
    return "jsonsample drift";
  }
}

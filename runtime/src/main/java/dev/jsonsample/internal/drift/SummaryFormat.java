package dev.jsonsample.internal.drift;

import dev.jsonsample.internal.drift.summary.Inspector;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.TextBasedFileFormat;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * Stands in for the format of a read, and gives one row for each split: its summary. Splitting,
 * locality and the options for missing or corrupt files thus stay as they are in that read.
 *
 * <p>The reader takes a {@code Seq}, so it is declared once for each Scala version.
 */
public final class SummaryFormat extends TextBasedFileFormat {
  /** No partition folder can have this name, since it holds an equals sign. */
  static final String COLUMN = "=summary";

  static final StructType SCHEMA = new StructType().add(COLUMN, DataTypes.BinaryType);

  private final FileFormat original;
  private final Inspector inspector;

  SummaryFormat(FileFormat original, Inspector inspector) {
    this.original = original;
    this.inspector = inspector;
  }

  @Override
  public Option<StructType> inferSchema(
      SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    return Option.apply(SCHEMA);
  }

  @Override
  public OutputWriterFactory prepareWrite(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    throw new UnsupportedOperationException("A drift check only reads.");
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
    return reader(spark, partitions, hadoop);
  }

  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType data,
      StructType partitions,
      StructType required,
      scala.collection.immutable.Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    return reader(spark, partitions, hadoop);
  }

  private SummaryReader reader(SparkSession spark, StructType partitions, Configuration hadoop) {
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    return new SummaryReader(
        inspector, partitions, context.broadcast(new SerializableConfiguration(hadoop)));
  }

  @Override
  public String toString() {
    return "jsonsample drift";
  }
}

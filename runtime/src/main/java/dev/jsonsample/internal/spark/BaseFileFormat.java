package dev.jsonsample.internal.spark;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.TextBasedFileFormat;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * The base of our Spark file formats, which by default need a given schema, and do not write.
 *
 * <p>A method that takes a {@code Seq} is declared twice, because Scala 2.12 and 2.13 mean
 * different types by that name. On either version one of the two overrides Spark's method.
 */
public abstract class BaseFileFormat extends TextBasedFileFormat {
  protected BaseFileFormat() {
    SparkVersion.requireSupported();
  }

  @Override
  public Option<StructType> inferSchema(
      SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    return Option.empty();
  }

  public final Option<StructType> inferSchema(
      SparkSession spark,
      Map<String, String> options,
      scala.collection.immutable.Seq<FileStatus> files) {
    return inferSchema(spark, options, (Seq<FileStatus>) files);
  }

  @Override
  public OutputWriterFactory prepareWrite(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    throw new UnsupportedOperationException(this + " only reads.");
  }

  @Override
  public abstract Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType data,
      StructType partitions,
      StructType required,
      Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop);

  public final Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType data,
      StructType partitions,
      StructType required,
      scala.collection.immutable.Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    return buildReaderWithPartitionValues(
        spark, data, partitions, required, (Seq<Filter>) filters, options, hadoop);
  }
}

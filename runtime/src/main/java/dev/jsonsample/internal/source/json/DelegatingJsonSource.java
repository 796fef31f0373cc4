package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.BaseFileFormat;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import dev.jsonsample.internal.spark.plan.PushdownFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * {@link JsonSource} in a class that does not extend Spark's JSON format. It is used on Spark
 * versions, such as 3.5, whose JSON format {@code equals} any subclass of itself. There Spark's own
 * read of a file would else be served from the cache of ours.
 */
public class DelegatingJsonSource extends BaseFileFormat implements PushdownFormat {
  private final JsonSource source;

  public DelegatingJsonSource() {
    this(new JsonSource());
  }

  private DelegatingJsonSource(JsonSource source) {
    this.source = source;
  }

  @Override
  public boolean canPrune(Options options) {
    return source.canPrune(options);
  }

  @Override
  public DelegatingJsonSource prunedFrom(StructType schema) {
    return new DelegatingJsonSource(source.prunedFrom(schema));
  }

  @Override
  public DelegatingJsonSource filteredBy(@Nullable ScanFilter filter) {
    return new DelegatingJsonSource(source.filteredBy(filter));
  }

  @Override
  public boolean supportDataType(DataType type) {
    return source.supportDataType(type);
  }

  @Override
  public Option<StructType> inferSchema(
      SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    return source.inferSchema(spark, options, files);
  }

  @Override
  public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
    return source.isSplitable(spark, options, path);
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
    return source.buildReaderWithPartitionValues(
        spark, data, partitions, required, filters, options, hadoop);
  }

  @Override
  public OutputWriterFactory prepareWrite(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    return source.prepareWrite(spark, job, options, schema);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DelegatingJsonSource
        && source.equals(((DelegatingJsonSource) other).source);
  }

  @Override
  public int hashCode() {
    return source.hashCode();
  }

  @Override
  public String toString() {
    return source.toString();
  }
}

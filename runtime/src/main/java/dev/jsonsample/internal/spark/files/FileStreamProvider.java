package dev.jsonsample.internal.spark.files;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.DataSource;
import org.apache.spark.sql.execution.streaming.Source;
import org.apache.spark.sql.sources.StreamSourceProvider;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Map;

/**
 * Lets a stream of files take its schema from its options. Spark refuses a file format's stream
 * that has no schema, before it asks the format, but it does ask a {@link StreamSourceProvider}.
 *
 * <p>An empty subclass of the format implements this. The stream is then Spark's own file stream of
 * the superclass, with that schema, so it has the same checkpoints.
 */
public interface FileStreamProvider extends StreamSourceProvider {
  /** The columns of a stream that was given no schema. */
  StructType streamColumns(Options options, Configuration hadoop);

  @Override
  default Tuple2<String, StructType> sourceSchema(
      SQLContext context, Option<StructType> schema, String name, Map<String, String> options) {
    DataSource files = load(context.sparkSession(), schema, options);
    LoadedStreams.put(options, files);
    return new Tuple2<>(files.sourceInfo().name(), files.sourceInfo().schema());
  }

  @Override
  default Source createSource(
      SQLContext context,
      String metadataPath,
      Option<StructType> schema,
      String name,
      Map<String, String> options) {
    return LoadedStreams.get(options)
        .orElseGet(() -> load(context.sparkSession(), schema, options))
        .createSource(metadataPath);
  }

  private DataSource load(
      SparkSession spark, Option<StructType> schema, Map<String, String> options) {
    Options given = new Options(Scala.toJavaMap(options));
    StructType columns =
        schema.isDefined()
            ? schema.get()
            : streamColumns(given, spark.sessionState().newHadoopConfWithOptions(options));
    Object relation =
        spark
            .readStream()
            .format(getClass().getSuperclass().getName())
            .schema(columns)
            .options(given.asMap())
            .load()
            .queryExecution()
            .analyzed();
    return (DataSource) SparkInternals.call(relation, "dataSource");
  }
}

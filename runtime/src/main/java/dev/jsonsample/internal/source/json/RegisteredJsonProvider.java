package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.schema.SchemaOptions;
import dev.jsonsample.internal.spark.files.FileStreamProvider;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.types.StructType;

/**
 * The data source that Spark finds for {@code format("jsonsample")}. Its streams can take a schema
 * from their options, but hide their partition columns, so generated readers name the superclass.
 *
 * <p>Spark constructs every provider whenever it looks for any, so that must work on any Spark.
 */
public final class RegisteredJsonProvider extends JsonProvider {
  @Override
  public Class<? extends FileFormat> fallbackFileFormat() {
    return super.fallbackFileFormat() == JsonSource.class
        ? StreamingJsonSource.class
        : StreamingDelegatingJsonSource.class;
  }

  private interface JsonStreamProvider extends FileStreamProvider {
    @Override
    default StructType streamColumns(Options options, Configuration hadoop) {
      return SchemaOptions.json(options).streamColumns(hadoop);
    }
  }

  /** Public because Spark constructs it. */
  @SuppressWarnings("serial") // As for the superclass.
  public static final class StreamingJsonSource extends JsonSource implements JsonStreamProvider {}

  /** Public because Spark constructs it. */
  public static final class StreamingDelegatingJsonSource extends DelegatingJsonSource
      implements JsonStreamProvider {}
}

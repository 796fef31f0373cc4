package dev.jsonsample.internal.typed;

import dev.jsonsample.TypedReader;
import dev.jsonsample.internal.spark.ServerFunctions;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;

/**
 * A read that a Spark Connect client hands to its server, as JSON. Only the server can list the
 * files, and see which columns come from folder names and which types the files have.
 */
public final class ReadRequest {
  /** Raised when a server of an earlier release would misread a request. */
  private static final long VERSION = 1;

  /** The method of {@link TypedReader} that the server calls. */
  enum ReaderMethod {
    LOAD,
    STREAM,
    TABLE
  }

  private ReadRequest() {}

  /** On the client: the rows that the method gives for these paths, or for this name. */
  static Dataset<Row> send(
      SparkSession spark, ReadSettings settings, ReaderMethod method, String... arguments) {
    MetadataBuilder request =
        new MetadataBuilder()
            .putLong("version", VERSION)
            .putMetadata("settings", settings.toMetadata())
            .putString("method", method.name());
    if (arguments.length > 0) { // Metadata would give an empty array back as one of numbers.
      request.putStringArray("arguments", arguments);
    }
    return ServerFunctions.read(spark, request.build().json());
  }

  /** On the server: the rows of a request. */
  public static Dataset<Row> run(SparkSession spark, String json) {
    Metadata request = Metadata.fromJson(json);
    if (request.getLong("version") != VERSION) {
      throw new IllegalArgumentException(
          "The client and the Spark Connect server have releases of jsonsample-runtime that do not"
              + " work together. Give both the same one.");
    }
    ReadSettings settings = ReadSettings.of(request.getMetadata("settings"));
    TypedReader<Row> reader = new DefaultTypedReader<>(spark, settings, Function.identity(), null);
    String[] arguments =
        request.contains("arguments") ? request.getStringArray("arguments") : new String[0];
    switch (ReaderMethod.valueOf(request.getString("method"))) {
      case STREAM:
        return reader.stream(arguments[0]);
      case TABLE:
        return reader.table(arguments[0]);
      default:
        return reader.load(arguments);
    }
  }
}

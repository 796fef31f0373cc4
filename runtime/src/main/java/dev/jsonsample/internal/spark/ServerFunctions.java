package dev.jsonsample.internal.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.call_function;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.map;

import dev.jsonsample.internal.core.read.Options;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * The names of our SQL functions, and the calls by which a Spark Connect client has its server run
 * them. Every argument is plain text, so a server never deserializes an object for a query.
 */
public final class ServerFunctions {
  public static final String FROM_JSON = "jsonsample_from_json";
  public static final String RECORDS = "jsonsample_internal_records";
  public static final String TO_JSON = "jsonsample_internal_to_json";
  public static final String BIND = "jsonsample_internal_bind";
  public static final String READ = "jsonsample_internal_read";

  private static final String NO_SUCH_FUNCTION = "UNRESOLVABLE_TABLE_VALUED_FUNCTION";

  private ServerFunctions() {}

  /** A struct, from JSON that holds one record. */
  public static Column fromJson(Column json, StructType schema, Options options) {
    return call(FROM_JSON, json.cast(DataTypes.StringType), schema, options).as("fromJson");
  }

  /** An array of structs, from JSON that holds any number of records. */
  public static Column records(Column json, StructType schema, Options options) {
    return call(RECORDS, json, schema, options);
  }

  /** The JSON of a struct, by the rules of a schema. */
  public static Column toJson(Column struct, StructType schema) {
    return call_function(TO_JSON, struct, lit(schema.json())).as("toJson");
  }

  /** A stored value, converted to the one field of a schema. */
  public static Column bind(Column stored, StructType field, Options options) {
    return call(BIND, stored, field, options);
  }

  /** The rows of a read that the server plans. */
  public static Dataset<Row> read(SparkSession spark, String request) {
    // Spark would take the quotes, the backslashes or a ${...} of plain text for SQL.
    String encoded = Base64.getEncoder().encodeToString(request.getBytes(UTF_8));
    try {
      return ServerFunctions.<AnalysisException>sql(
          spark, "SELECT * FROM " + READ + "(:request)", Map.of("request", encoded));
    } catch (AnalysisException e) {
      if (!String.valueOf(e.getMessage()).contains(NO_SUCH_FUNCTION)) {
        throw SparkInternals.<RuntimeException>rethrow(e);
      }
      // The cause is left out. Its message has the request, whose options may hold credentials.
      throw new IllegalStateException(
          "The Spark Connect server lacks jsonsample's functions. Start it with the jar of"
              + " jsonsample-runtime, and with"
              + " spark.sql.extensions=dev.jsonsample.sql.JsonSampleExtensions.");
    }
  }

  /** The request that {@link #read} sent as this argument. */
  public static String requestIn(String argument) {
    return new String(Base64.getDecoder().decode(argument), UTF_8);
  }

  /** Declares what Scala throws without saying so. */
  private static <E extends Exception> Dataset<Row> sql(
      SparkSession spark, String query, Map<String, Object> parameters) throws E {
    return spark.sql(query, parameters);
  }

  private static Column call(String function, Column value, StructType schema, Options options) {
    Column[] namesAndValues =
        options.asMap().entrySet().stream()
            .flatMap(option -> Stream.of(lit(option.getKey()), lit(option.getValue())))
            .toArray(Column[]::new);
    return call_function(function, value, lit(schema.json()), map(namesAndValues));
  }
}

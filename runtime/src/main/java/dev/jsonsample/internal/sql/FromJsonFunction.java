package dev.jsonsample.internal.sql;

import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.ColumnParser;
import dev.jsonsample.internal.source.schema.SchemaOptions;
import dev.jsonsample.internal.spark.PrunedSchemas;
import dev.jsonsample.internal.spark.ServerFunctions;
import dev.jsonsample.internal.spark.function.SqlArguments;
import dev.jsonsample.internal.spark.function.SqlFunction;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;

/** The SQL function that parses a column of JSON, as a generated class's {@code fromJson} does. */
public final class FromJsonFunction {
  private static final SqlFunction FUNCTION =
      new SqlFunction(
          FromJsonFunction.class,
          ServerFunctions.FROM_JSON,
          "_FUNC_(json, options), _FUNC_(json, schema[, options]) - Returns the record in `json` as"
              + " a struct. A record that does not fit fails the query, unless an option says"
              + " otherwise.",
          String.join(
              "\n",
              "* json - a STRING, or BINARY in UTF-8.",
              "* schema - a struct type, as DDL or as Spark's JSON, whose metadata may hold rules.",
              "* options - a constant map of the options of the jsonsample source. With no schema, it",
              "    needs `sample`, the path of example JSON, or `schemaFile`, that of a stored schema."),
          "> SELECT _FUNC_('{\"id\": 7}', map('sample', '/samples/order.json')).id;\n 7\n"
              + "> SELECT _FUNC_('{\"id\": 7}', 'id BIGINT NOT NULL');\n {\"id\":7}");

  private FromJsonFunction() {}

  public static void register(SparkSessionExtensions extensions) {
    FUNCTION.register(extensions, FromJsonFunction::call);
  }

  private static Column call(SqlArguments arguments) {
    arguments.requireCount(2, 3);
    DataType json = arguments.type(0);
    if (!(json instanceof StringType || json instanceof BinaryType || json instanceof NullType)) {
      throw arguments.wrongType(0, "json", "a STRING or BINARY");
    }
    boolean onlyOptions = arguments.count() == 2 && arguments.type(1) instanceof MapType;
    ColumnParser parser = onlyOptions ? fromOptions(arguments.options(1)) : withSchema(arguments);
    parser.checkDecoder();
    return parser.record(arguments.column(0));
  }

  private static ColumnParser fromOptions(Options options) {
    SchemaOptions schemaOptions = SchemaOptions.json(options);
    ResolvedSchema schema =
        schemaOptions
            .resolve(SqlFunction.hadoopConfiguration(options))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "It needs a schema, or the option `sample` or `schemaFile`."));
    return new ColumnParser(schemaOptions.columnsOf(schema), options);
  }

  private static ColumnParser withSchema(SqlArguments arguments) {
    Options options = arguments.count() == 3 ? arguments.options(2) : new Options(Map.of());
    if (options.has(Options.SAMPLE) || options.has(Options.SCHEMA_FILE)) {
      throw new IllegalArgumentException(
          "It has a schema, and also the option `sample` or `schemaFile`. Leave one of them out.");
    }
    return new ColumnParser(PrunedSchemas.notNullAsRequired(arguments.schema(1)), options);
  }
}

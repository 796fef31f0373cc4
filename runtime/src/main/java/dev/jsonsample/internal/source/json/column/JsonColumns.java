package dev.jsonsample.internal.source.json.column;

import static org.apache.spark.sql.functions.from_json;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.json.ParserCall;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Columns that parse JSON text or bytes. A null value gives null. */
public final class JsonColumns {
  private JsonColumns() {}

  /** A struct, from a value that holds one record. */
  public static Column record(Column json, StructType schema, Map<String, String> options) {
    return parse(json, schema, options, "record", row -> row);
  }

  /** An array of structs, from a value that holds any number of records. */
  public static Column records(Column json, StructType schema, Map<String, String> options) {
    return parse(json, schema, options, "records", DataTypes::createArrayType);
  }

  private static Column parse(
      Column json,
      StructType schema,
      Map<String, String> options,
      String parserMethod,
      UnaryOperator<DataType> resultOfRow) {
    StructType row = schema.asNullable();
    ColumnParser parser = new ColumnParser(row, new Options(options));
    DataType result = resultOfRow.apply(row);
    Column text = json.cast(DataTypes.StringType);
    return parser.needsSparksParser()
        ? from_json(text, result, options)
        : ParserCall.of(parser, parserMethod, result, text).as("fromJson");
  }
}

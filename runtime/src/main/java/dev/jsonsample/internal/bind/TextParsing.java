package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.source.json.ColumnParser;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.SessionColumns;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;

/**
 * Parses values that a source such as Parquet stores in the form they had in the sample: a date as
 * text, a time as a count since 1970, a number in quotes, bytes in Base64, or {@linkplain
 * StoredJson JSON text} from before the samples gave the field a type. Each value goes through the
 * JSON decoder, so that a hint cannot mean anything else here than it does there.
 */
public final class TextParsing {
  /** The reader's options that apply. */
  public static final List<String> OPTIONS =
      List.of(Options.TIME_ZONE, "dateFormat", "timestampFormat", "timestampNTZFormat");

  private final Map<String, String> options = new HashMap<>();

  TextParsing(Options readerOptions) {
    OPTIONS.forEach(name -> readerOptions.text(name).ifPresent(value -> options.put(name, value)));
  }

  /** Those of the reader's options that apply. */
  Options options() {
    return new Options(options);
  }

  /** Whether a field with these rules says how to parse the stored type as the wanted one. */
  static boolean applies(DataType from, Type to, FieldRules rules) {
    if (from instanceof StringType) {
      // A VARIANT would take any text, and could not tell the string "1" from the number.
      return to != Scalar.STRING && to != Scalar.VARIANT;
    }
    // A format can read a number as a date or a time, as yyyyMMdd does 20240229.
    return from instanceof NumericType && to.isTemporal() && rules.has(FieldRule.FORMAT);
  }

  /**
   * Whether JSON has values of the type as strings, so that text is an ordinary way to store it.
   */
  static boolean isQuoted(Type type, FieldRules rules) {
    return type.isTemporal()
        || type == Scalar.BINARY
        || (type.isNumeric() && rules.has(FieldRule.QUOTED));
  }

  /** The value as the wanted type, or a failure of the query. */
  Column parse(Column value, FieldPath path, Type to, FieldRules rules) {
    String key = path.toString();
    Struct record = new Struct(List.of(new Field(key, to, rules.with(FieldRule.REQUIRED, false))));
    // Under a CSV style such as decimal commas, 1.500 is not what it is in JSON.
    Column json =
        isQuoted(to, rules) || rules.has(FieldRule.NUMBER_STYLE)
            ? to_json(struct(value.as(key)))
            : MethodCalls.call(
                new StoredJson(key),
                "record",
                DataTypes.BinaryType,
                value.cast(DataTypes.BinaryType));
    return ColumnParser.ofBoundValues(SparkTypes.columnsOf(record), new Options(options))
        .record(json)
        .getField(key);
  }

  /** The same for the value in a partition folder's name. */
  Column parseFolderName(Column name, FieldPath path, Type to, FieldRules rules) {
    if (!rules.has(FieldRule.FORMAT)) {
      return parse(name, path, to, rules);
    }
    String zone = options.get(Options.TIME_ZONE);
    return MethodCalls.call(
        new FolderNameParser(new Field(path.key(), to, rules)),
        "parse",
        SparkTypes.columnTypeOf(to),
        name.cast(DataTypes.StringType),
        zone == null ? SessionColumns.timeZone() : lit(zone));
  }
}

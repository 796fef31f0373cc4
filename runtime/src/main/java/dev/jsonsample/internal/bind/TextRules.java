package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.source.json.column.JsonColumns;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * Applies hints to a source that stores values as the sample spelled them: a date as text, a time
 * as a count since the epoch, a number in quotes, or bytes in Base64. Each value goes through the
 * JSON decoder, so that a hint cannot mean anything else here than it does there.
 */
final class TextRules {
  private final Map<String, String> options = new HashMap<>();

  TextRules(Map<String, String> readerOptions, String sessionZone) {
    options.put("timeZone", sessionZone);
    for (String name : List.of("timeZone", "dateFormat", "timestampFormat", "timestampNTZFormat")) {
      if (readerOptions.containsKey(name)) {
        options.put(name, readerOptions.get(name));
      }
    }
  }

  /** Whether a field with these rules says how to read the one type as the other. */
  static boolean canParse(DataType from, DataType to, FieldRules rules) {
    if (to instanceof DatetimeType) {
      return from instanceof StringType
          || (from instanceof NumericType && rules.has(FieldRule.FORMAT));
    }
    boolean quotedNumber = to instanceof NumericType && rules.has(FieldRule.QUOTED);
    return from instanceof StringType && (quotedNumber || to instanceof BinaryType);
  }

  /** The value as the wanted type, or a failure of the query. */
  Column parse(Column value, FieldPath path, DataType to, FieldRules rules) {
    return decode(value, path, to, rules, options);
  }

  /** The same for a folder's name, which is ISO-8601 whatever the format if Spark wrote it. */
  Column parseFolderName(Column name, FieldPath path, DataType to, FieldRules rules) {
    Map<String, String> lenient = new HashMap<>(options);
    lenient.put("mode", "PERMISSIVE");
    return coalesce(
        decode(name, path, to, rules, lenient),
        decode(name, path, to, FieldRules.NONE, lenient),
        parse(name, path, to, rules));
  }

  private static Column decode(
      Column value, FieldPath path, DataType to, FieldRules rules, Map<String, String> options) {
    String key = path.toString();
    Metadata ofValue =
        SparkTypes.columnMetadataOf(
            new Field(key, Scalar.VOID, rules.with(FieldRule.REQUIRED, false)));
    StructType record = new StructType().add(key, to, true, ofValue);
    return JsonColumns.record(to_json(struct(value.as(key))), record, options).getField(key);
  }
}

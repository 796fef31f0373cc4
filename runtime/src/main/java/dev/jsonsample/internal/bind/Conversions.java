package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.transform_values;
import static org.apache.spark.sql.functions.when;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Works out the expression that takes a stored value to its wanted type, or notes that none does.
 */
final class Conversions {
  /** Told apart by identity, so that what needs no change stays a plain reference. */
  @SuppressWarnings("UnnecessaryLambda")
  private static final UnaryOperator<Column> NONE = value -> value;

  /** Reads a stored value under a field's rules, as the methods of {@link TextRules} do. */
  interface Parser {
    Column parse(Column value, FieldPath path, DataType to, FieldRules rules);
  }

  private final Parser parser;
  private final List<String> mismatches;

  Conversions(Parser parser, List<String> mismatches) {
    this.parser = parser;
    this.mismatches = mismatches;
  }

  /** For a field of the struct at {@code parent}. If nothing is stored, the result is null. */
  UnaryOperator<Column> ofField(
      FieldPath parent, @Nullable StructField stored, StructField wanted) {
    FieldPath path = parent.child(wanted.name());
    FieldRules rules = SparkTypes.fieldOf(wanted).rules();
    boolean required = RequiredValues.isRequired(wanted);
    if (stored == null) {
      if (required) {
        mismatches.add(path + " is required, but the source has no such column");
      }
      return absent -> lit(null).cast(wanted.dataType());
    }
    UnaryOperator<Column> conversion = of(path, stored.dataType(), wanted.dataType(), rules);
    if (!required || !stored.nullable()) {
      return conversion;
    }
    // Parsing can give null, for empty text. A cast cannot, and Spark looks for it on the outside.
    return TextRules.canParse(stored.dataType(), wanted.dataType(), rules)
        ? value -> RequiredValues.guard(conversion.apply(value), wanted.dataType(), path)
        : value -> conversion.apply(RequiredValues.guard(value, stored.dataType(), path));
  }

  private UnaryOperator<Column> of(FieldPath path, DataType from, DataType to, FieldRules rules) {
    if (from instanceof StructType && to instanceof StructType) {
      return ofStruct(path, (StructType) from, (StructType) to);
    }
    if (from instanceof ArrayType && to instanceof ArrayType) {
      UnaryOperator<Column> each =
          of(
              path.element(),
              ((ArrayType) from).elementType(),
              ((ArrayType) to).elementType(),
              rules);
      return each == NONE ? NONE : array -> transform(array, element -> each.apply(element));
    }
    if (isMapOfText(from) && to instanceof MapType) {
      UnaryOperator<Column> each =
          of(path.element(), ((MapType) from).valueType(), ((MapType) to).valueType(), rules);
      return each == NONE ? NONE : map -> transform_values(map, (key, value) -> each.apply(value));
    }
    if (from.equals(to)) {
      return NONE;
    }
    if (Widening.isSafe(from, to)) {
      return value -> value.cast(to);
    }
    if (TextRules.canParse(from, to, rules)) {
      return value -> parser.parse(value, path, to, rules);
    }
    mismatches.add(
        path + " is " + from.sql() + " in the source, but " + to.sql() + " in the schema");
    return NONE;
  }

  private UnaryOperator<Column> ofStruct(FieldPath path, StructType from, StructType to) {
    Map<String, StructField> matches = Names.match(to, from);
    Map<String, UnaryOperator<Column>> changes = new LinkedHashMap<>();
    for (StructField field : to.fields()) {
      UnaryOperator<Column> change = ofField(path, matches.get(field.name()), field);
      if (change != NONE) {
        changes.put(field.name(), change);
      }
    }
    if (!Arrays.equals(from.fieldNames(), to.fieldNames())) {
      return value -> rebuilt(value, to, matches, changes);
    }
    return changes.isEmpty() ? NONE : value -> updated(value, changes);
  }

  /** Spark's optimizer sees through {@code withField}, and still reads only the fields in use. */
  private static Column updated(Column struct, Map<String, UnaryOperator<Column>> changes) {
    Column updated = struct;
    for (Map.Entry<String, UnaryOperator<Column>> change : changes.entrySet()) {
      String name = change.getKey();
      updated =
          updated.withField(Names.quote(name), change.getValue().apply(struct.getField(name)));
    }
    return updated;
  }

  private static Column rebuilt(
      Column struct,
      StructType wanted,
      Map<String, StructField> matches,
      Map<String, UnaryOperator<Column>> changes) {
    List<Column> fields = new ArrayList<>();
    for (StructField field : wanted.fields()) {
      Column stored = struct.getField(matches.getOrDefault(field.name(), field).name());
      fields.add(changes.getOrDefault(field.name(), NONE).apply(stored).as(field.name()));
    }
    return when(struct.isNotNull(), struct(fields.toArray(new Column[0])));
  }

  private static boolean isMapOfText(DataType type) {
    return type instanceof MapType && ((MapType) type).keyType() instanceof StringType;
  }
}

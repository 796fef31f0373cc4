package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.transform;
import static org.apache.spark.sql.functions.transform_values;
import static org.apache.spark.sql.functions.when;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.NameMatching;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.StructUpdates;
import dev.jsonsample.internal.spark.plan.Guards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Builds the Spark expression that converts a stored column, as in Parquet, to the schema's type,
 * or says why there is none.
 */
final class Conversions {
  /** Told apart by identity, so that what needs no change stays a plain reference. */
  @SuppressWarnings("UnnecessaryLambda")
  private static final UnaryOperator<Column> NONE = value -> value;

  /** Parses a stored value under a field's rules, as the methods of {@link TextParsing} do. */
  interface TextParser {
    Column parse(Column value, FieldPath path, Type to, FieldRules rules);
  }

  private final TextParser parser;
  private final List<String> mismatches;

  /** A message for each value that has no conversion is added to {@code mismatches}. */
  Conversions(TextParser parser, List<String> mismatches) {
    this.parser = parser;
    this.mismatches = mismatches;
  }

  /** For a field of the struct at {@code parent}. If nothing is stored, the result is null. */
  UnaryOperator<Column> ofField(FieldPath parent, @Nullable StructField stored, Field wanted) {
    FieldPath path = parent.child(wanted.column());
    DataType to = SparkTypes.columnTypeOf(wanted.type());
    if (stored == null) {
      if (wanted.required()) {
        mismatches.add(path + " is required, but the source has no such column");
      }
      return absent -> lit(null).cast(to);
    }
    DataType from = stored.dataType();
    UnaryOperator<Column> conversion = wanted.type().accept(new From(from, path, wanted.rules()));
    if (!wanted.required() || !stored.nullable()) {
      return conversion;
    }
    // Parsing gives null for empty text, so the guard goes outside it. A cast never gives null,
    // and Spark can take it out of a comparison only if the guard is inside.
    return TextParsing.applies(from, wanted.type(), wanted.rules())
        ? value -> Guards.required(conversion.apply(value), to, path)
        : value -> conversion.apply(Guards.required(value, from, path));
  }

  /** The conversion from one stored type to the type that it visits. */
  private final class From implements Type.Visitor<UnaryOperator<Column>> {
    private final DataType stored;
    private final FieldPath path;
    private final FieldRules rules;

    From(DataType stored, FieldPath path, FieldRules rules) {
      this.stored = stored;
      this.path = path;
      this.rules = rules;
    }

    @Override
    public UnaryOperator<Column> scalar(Scalar wanted) {
      return asWhole(wanted);
    }

    @Override
    public UnaryOperator<Column> decimal(Decimal wanted) {
      return asWhole(wanted);
    }

    @Override
    public UnaryOperator<Column> array(ArrayOf wanted) {
      if (!(stored instanceof ArrayType)) {
        return asWhole(wanted);
      }
      UnaryOperator<Column> each = ofElements(((ArrayType) stored).elementType(), wanted.element());
      return each == NONE ? NONE : array -> transform(array, element -> each.apply(element));
    }

    @Override
    public UnaryOperator<Column> map(MapOf wanted) {
      if (!(stored instanceof MapType && ((MapType) stored).keyType() instanceof StringType)) {
        return asWhole(wanted);
      }
      UnaryOperator<Column> each = ofElements(((MapType) stored).valueType(), wanted.element());
      return each == NONE ? NONE : map -> transform_values(map, (key, value) -> each.apply(value));
    }

    @Override
    public UnaryOperator<Column> struct(Struct wanted) {
      if (stored instanceof StructType) {
        return ofStruct(path, (StructType) stored, wanted);
      }
      return OlderTypes.isEmptyObjectType(stored) ? ofTextMap(path, wanted) : asWhole(wanted);
    }

    private UnaryOperator<Column> ofElements(DataType from, Type to) {
      return to.accept(new From(from, path.element(), rules));
    }

    private UnaryOperator<Column> asWhole(Type wanted) {
      DataType to = SparkTypes.columnTypeOf(wanted);
      if (stored.equals(to)) {
        return NONE;
      }
      if (Widening.isSafe(stored, to)) {
        return value -> value.cast(to);
      }
      if (TextParsing.applies(stored, wanted, rules)) {
        return value -> parser.parse(value, path, wanted, rules);
      }
      if (OlderTypes.applies(stored, wanted)) {
        return value -> OlderTypes.widen(value, path, stored, wanted);
      }
      mismatches.add(
          path + " is " + stored.sql() + " in the source, but " + to.sql() + " in the schema");
      return NONE;
    }
  }

  private UnaryOperator<Column> ofStruct(FieldPath path, StructType from, Struct to) {
    Map<String, StructField> matches = NameMatching.match(to, from);
    Map<Field, UnaryOperator<Column>> changes = new LinkedHashMap<>();
    for (Field field : to.fields()) {
      changes.put(field, ofField(path, matches.get(field.column()), field));
    }
    if (!Arrays.equals(from.fieldNames(), to.fields().stream().map(Field::column).toArray())) {
      return value -> updated(value, List.of(from.fieldNames()), matches, changes);
    }
    changes.values().removeIf(change -> change == NONE);
    return changes.isEmpty() ? NONE : value -> updated(value, List.of(), matches, changes);
  }

  /** Spark's optimizer sees through an update, and still reads only the fields in use. */
  private static Column updated(
      Column struct,
      List<String> dropped,
      Map<String, StructField> matches,
      Map<Field, UnaryOperator<Column>> changes) {
    Map<String, Column> values = new LinkedHashMap<>();
    changes.forEach(
        (field, change) -> {
          StructField match = matches.get(field.column());
          Column stored = struct.getField(match == null ? field.column() : match.name());
          Column value = change.apply(stored);
          // Around a struct, a marker would hide its fields.
          if (match != null && change != NONE && field.type().fields().isEmpty()) {
            value = Guards.marked(value, SparkTypes.columnTypeOf(field.type()), stored);
          }
          values.put(field.column(), value);
        });
    return StructUpdates.of(struct, dropped, values);
  }

  /** Each field is the map's text under its key. */
  private UnaryOperator<Column> ofTextMap(FieldPath path, Struct to) {
    List<UnaryOperator<Column>> fields = new ArrayList<>();
    for (Field field : to.fields()) {
      StructField entry = DataTypes.createStructField(field.key(), DataTypes.StringType, true);
      UnaryOperator<Column> conversion = ofField(path, entry, field);
      fields.add(map -> conversion.apply(map.getItem(field.key())).as(field.column()));
    }
    return map ->
        when(
            map.isNotNull(), struct(fields.stream().map(f -> f.apply(map)).toArray(Column[]::new)));
  }
}

package dev.jsonsample.internal.bind;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.NameMatching;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Makes of {@code only} a condition on a source that is not JSON. It compares the stored column
 * with constants, so that Parquet or a database can apply it.
 */
final class StoredMatch {
  private StoredMatch() {}

  /**
   * The condition on a source with these columns. It is null for a row whose value is.
   *
   * @throws IllegalArgumentException if the source lacks the path, or has no plain text there
   */
  static Column condition(RecordMatch match, Struct record, StructType source) {
    Column value = null;
    Type wanted = record;
    DataType stored = source;
    for (String key : match.keys()) {
      String name = key;
      if (stored instanceof MapType) {
        stored = ((MapType) stored).valueType();
        wanted = Objects.requireNonNullElse(wanted.element(), Scalar.STRING);
      } else {
        Field field = fieldOf(wanted, key);
        StructField found = find(field, wanted, stored);
        if (found == null) {
          throw refusal(match, "the source has no such column");
        }
        name = found.name();
        stored = found.dataType();
        wanted = field.type();
      }
      value = value == null ? col(NameMatching.quote(name)) : value.getField(name);
    }
    return Objects.requireNonNull(value).isin(constants(match, stored).toArray());
  }

  /** The option may name a column that the schema lacks. */
  private static Field fieldOf(Type struct, String key) {
    return struct.fields().stream()
        .filter(field -> field.key().equals(key))
        .findAny()
        .orElseGet(() -> new Field(key, Scalar.STRING));
  }

  private static @Nullable StructField find(Field field, Type wanted, DataType stored) {
    if (!(stored instanceof StructType)) {
      return null;
    }
    List<Field> fields = wanted.fields().contains(field) ? wanted.fields() : List.of(field);
    return NameMatching.match(new Struct(fields), (StructType) stored).get(field.column());
  }

  /** The values as the stored type. One that is the text of no such value matches nothing. */
  private static Stream<?> constants(RecordMatch match, DataType stored) {
    Stream<String> values = match.values().stream();
    if (stored instanceof StringType) {
      return values;
    }
    if (stored instanceof BooleanType) {
      return values.filter(text -> text.matches("true|false")).map(Boolean::valueOf);
    }
    // Oracle, for one, gives whole numbers as decimals.
    if (stored instanceof IntegralType
        || (stored instanceof DecimalType && ((DecimalType) stored).scale() == 0)) {
      return values
          .filter(text -> text.matches("0|-?[1-9][0-9]{0,37}"))
          .map(BigDecimal::new)
          .map(
              number ->
                  number.unscaledValue().bitLength() < Long.SIZE
                      ? (Object) number.longValue()
                      : number);
    }
    throw refusal(match, "it is " + stored.sql() + " in the source, which has no one spelling");
  }

  private static IllegalArgumentException refusal(RecordMatch match, String reason) {
    return new IllegalArgumentException(
        String.format(
            "Cannot select the records by %s, as `only` asks: %s. To read every row, set the option"
                + " `only` to \"\".",
            match.path(), reason));
  }
}

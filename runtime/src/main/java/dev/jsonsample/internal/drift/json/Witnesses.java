package dev.jsonsample.internal.drift.json;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.Shape;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;

/** Hands the witnesses of JSON values to the processor's own inference. */
final class Witnesses {
  /** Places only word the processor's warnings. No type depends on them. */
  private static final Location ANYWHERE = new Location("", 1, 1);

  /** The kind of value from which inference gives each scalar type that a value can misfit. */
  private static final Map<DataType, Kind> ORIGINS =
      Map.of(
          DataTypes.BooleanType, Kind.BOOLEAN,
          DataTypes.LongType, Kind.INTEGER,
          DataTypes.DoubleType, Kind.FRACTION,
          DataTypes.DateType, Kind.DATE,
          DataTypes.TimestampNTZType, Kind.LOCAL_TIME,
          DataTypes.TimestampType, Kind.ZONED_TIME);

  private Witnesses() {}

  /** A sort is the name of a kind, except that each width of decimal is a sort of its own. */
  static String sortOfDecimal(int digits) {
    return Kind.DECIMAL_INTEGER.name() + ' ' + digits;
  }

  /** The text of the witnesses that decide the type, by their kinds. */
  static Map<Kind, String> of(Values values) {
    Map<Kind, String> texts = new EnumMap<>(Kind.class);
    // The sorts come in order, so the widest decimal is the one that stays.
    values
        .witnesses()
        .forEach((sort, each) -> texts.put(Kind.valueOf(sort.split(" ", -1)[0]), each.text()));
    if (texts.containsKey(Kind.TEXT)) {
      List.of(Kind.EMPTY_TEXT, Kind.DATE, Kind.LOCAL_TIME, Kind.ZONED_TIME).forEach(texts::remove);
    }
    if (texts.size() > 1) {
      texts.remove(Kind.NULL);
    }
    return texts;
  }

  static Type typeOf(Values values) {
    return Inference.typeOf(shapeOf(values));
  }

  /** The type of a field whose samples gave it one type, once they show these values too. */
  static Type typeBeside(DataType inferred, Values values) {
    Shape shape = shapeOf(values);
    if (inferred instanceof DecimalType) {
      shape.observeBigInteger(((DecimalType) inferred).precision(), () -> ANYWHERE);
    } else {
      Kind container = inferred instanceof ArrayType ? Kind.ARRAY : Kind.OBJECT;
      shape.observe(ORIGINS.getOrDefault(inferred, container), () -> ANYWHERE);
    }
    return Inference.typeOf(shape);
  }

  static Shape shapeOf(Values values) {
    Shape shape = new Shape();
    observe(values, shape);
    return shape;
  }

  private static void observe(Values values, Shape shape) {
    of(values)
        .forEach(
            (kind, text) -> {
              if (kind == Kind.DECIMAL_INTEGER) {
                shape.observeBigInteger(text.replace("-", "").length(), () -> ANYWHERE);
              } else {
                shape.observe(kind, () -> ANYWHERE);
              }
            });
    values.fields().forEach((key, field) -> observe(field, shape.field(key)));
    if (shape.has(Kind.ARRAY)) {
      observe(values.elements(), shape.element());
    } else if (values.isFolded()) {
      observe(values.fold(), shape.element());
    }
  }
}

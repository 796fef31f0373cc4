package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * From a shape to its type. The answer is Spark's own, except where that would lose data or could
 * not read the values that it came from.
 */
public final class Inference {
  /** The width at which Spark lets a long join a decimal. */
  private static final int LONG_AS_DECIMAL_DIGITS = 20;

  private Inference() {}

  public static Type typeOf(Shape shape) {
    if (isUntyped(shape) || shape.has(Kind.EMPTY_TEXT) || jsonTypes(shape).size() > 1) {
      return Scalar.STRING;
    }
    if (shape.has(Kind.ARRAY)) {
      return new ArrayOf(typeOf(shape.element()));
    }
    if (shape.has(Kind.OBJECT) || shape.has(Kind.MAP)) {
      return shape.fields().isEmpty() ? new MapOf(typeOf(shape.element())) : structOf(shape);
    }
    if (shape.has(Kind.BOOLEAN)) {
      return Scalar.BOOLEAN;
    }
    return jsonTypes(shape).get(0).family() == Kind.Family.NUMBER
        ? numberType(shape)
        : textType(shape);
  }

  /** The struct of a shape's keys, sorted as Spark sorts them. */
  public static Struct structOf(Shape shape) {
    List<Field> fields = new ArrayList<>();
    new TreeMap<>(shape.fields())
        .forEach((key, value) -> fields.add(new Field(key, typeOf(value))));
    return new Struct(fields);
  }

  /** Whether nothing but null was seen, so that STRING is only a stand-in. */
  public static boolean isUntyped(Shape shape) {
    return shape.kinds().stream().allMatch(Kind.NULL::equals);
  }

  /**
   * One kind for each JSON type that the values had, earliest first. More than one is a conflict.
   * Null fits every type, and {@code ""} is how much JSON spells null, so neither counts.
   */
  public static List<Kind> jsonTypes(Shape shape) {
    List<Kind> kinds = new ArrayList<>(shape.kinds());
    kinds.removeAll(List.of(Kind.NULL, Kind.EMPTY_TEXT));
    kinds.sort((a, b) -> shape.placeOf(a).compareTo(shape.placeOf(b)));
    Map<Kind.Family, Kind> earliest = new EnumMap<>(Kind.Family.class);
    kinds.removeIf(kind -> earliest.putIfAbsent(kind.family(), kind) != null);
    return kinds;
  }

  /** Whether only a zone that some times have and others lack keeps them from being temporal. */
  public static boolean mixesZones(Shape shape) {
    return shape.has(Kind.ZONED_TIME)
        && (shape.has(Kind.LOCAL_TIME) || shape.has(Kind.DATE))
        && !shape.has(Kind.TEXT)
        && !shape.has(Kind.EMPTY_TEXT);
  }

  private static Type numberType(Shape shape) {
    if (shape.has(Kind.HUGE_INTEGER)) {
      return Scalar.STRING;
    }
    if (shape.has(Kind.FRACTION)) {
      return Scalar.DOUBLE;
    }
    if (!shape.has(Kind.DECIMAL_INTEGER)) {
      return Scalar.BIGINT;
    }
    boolean hasLongs = shape.has(Kind.INTEGER) || shape.has(Kind.LONG_INTEGER);
    return new Decimal(Math.max(shape.decimalDigits(), hasLongs ? LONG_AS_DECIMAL_DIGITS : 0), 0);
  }

  private static Type textType(Shape shape) {
    if (shape.has(Kind.TEXT) || mixesZones(shape)) {
      return Scalar.STRING;
    }
    if (shape.has(Kind.ZONED_TIME)) {
      return Scalar.TIMESTAMP;
    }
    return shape.has(Kind.LOCAL_TIME) ? Scalar.TIMESTAMP_NTZ : Scalar.DATE;
  }
}

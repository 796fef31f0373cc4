package dev.jsonsample.internal.core.infer;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Infers a Spark type from a {@link ValueProfile} of JSON. It is the type that Spark infers, except
 * where that would lose data or could not read the values that it came from.
 */
public final class Inference {
  /** The width at which Spark lets a long join a decimal. */
  private static final int LONG_AS_DECIMAL_DIGITS = 20;

  private Inference() {}

  public static Type typeOf(ValueProfile profile) {
    List<Kind> types = jsonTypes(profile);
    if (types.size() != 1 || profile.has(Kind.EMPTY_TEXT)) {
      return Scalar.STRING;
    }
    if (profile.has(Kind.ARRAY)) {
      return new ArrayOf(typeOf(profile.elements()));
    }
    if (profile.has(Kind.OBJECT)) {
      return profile.fieldCount() > 0 ? structOf(profile) : new MapOf(typeOf(mapValuesOf(profile)));
    }
    if (profile.has(Kind.BOOLEAN)) {
      return Scalar.BOOLEAN;
    }
    return types.get(0).family() == Kind.Family.NUMBER ? numberType(profile) : textType(profile);
  }

  /** The struct of a profile's keys, sorted as Spark sorts them. */
  public static Struct structOf(ValueProfile profile) {
    List<Field> fields = new ArrayList<>();
    profile.fields().forEach((key, value) -> fields.add(new Field(key, typeOf(value))));
    return new Struct(fields);
  }

  /** The values of a map, or an empty profile for an object that never had a key. */
  public static ValueProfile mapValuesOf(ValueProfile object) {
    return object.isMap() ? object.asMap() : new ValueProfile();
  }

  /** Whether nothing but null was seen, so that the type is STRING for want of a better one. */
  public static boolean isUntyped(ValueProfile profile) {
    return profile.examples().keySet().stream().allMatch(Kind.NULL::equals);
  }

  /** The paths that are STRING because they had several JSON types. Here {@code ""} is text. */
  public static Stream<FieldPath> mixedPaths(FieldPath path, ValueProfile profile) {
    Stream<Kind> kinds = kindsOf(profile).stream().filter(kind -> kind != Kind.NULL);
    return !path.isRoot() && kinds.map(Kind::family).distinct().count() > 1
        ? Stream.of(path)
        : profile.children(path).stream()
            .flatMap(child -> mixedPaths(child.getKey(), child.getValue()));
  }

  /** The fewest examples from which inference gives the same type, by their kinds. */
  public static Map<Kind, ValueExample> decidingExamples(ValueProfile profile) {
    Map<Kind, ValueExample> examples = new EnumMap<>(Kind.class);
    kindsOf(profile).forEach(kind -> examples.put(kind, profile.examples().get(kind)));
    examples.computeIfPresent(Kind.DECIMAL_INTEGER, (kind, earliest) -> profile.widestDecimal());
    if (profile.has(Kind.INTEGER)) {
      examples.remove(Kind.LONG_INTEGER);
    }
    if (profile.has(Kind.TEXT)) {
      List.of(Kind.EMPTY_TEXT, Kind.DATE, Kind.LOCAL_TIME, Kind.ZONED_TIME)
          .forEach(examples::remove);
    }
    if (examples.size() > 1) {
      examples.remove(Kind.NULL);
    }
    return examples;
  }

  private static List<Kind> kindsOf(ValueProfile profile) {
    return Stream.of(Kind.values()).filter(profile::has).collect(toList());
  }

  /**
   * One kind for each JSON type that the values had, earliest first. More than one is a conflict.
   * Null fits every type, and {@code ""} is how much JSON spells null, so neither counts.
   */
  public static List<Kind> jsonTypes(ValueProfile profile) {
    List<Kind> kinds = new ArrayList<>(kindsOf(profile));
    kinds.removeAll(List.of(Kind.NULL, Kind.EMPTY_TEXT));
    kinds.sort((a, b) -> profile.locationOf(a).compareTo(profile.locationOf(b)));
    Map<Kind.Family, Kind> earliest = new EnumMap<>(Kind.Family.class);
    kinds.removeIf(kind -> earliest.putIfAbsent(kind.family(), kind) != null);
    return kinds;
  }

  /** Whether only a zone that some times have and others lack keeps them from being temporal. */
  public static boolean mixesZones(ValueProfile profile) {
    return profile.has(Kind.ZONED_TIME)
        && (profile.has(Kind.LOCAL_TIME) || profile.has(Kind.DATE))
        && !profile.has(Kind.TEXT)
        && !profile.has(Kind.EMPTY_TEXT);
  }

  private static Type numberType(ValueProfile profile) {
    if (profile.has(Kind.HUGE_INTEGER)) {
      return Scalar.STRING;
    }
    if (profile.has(Kind.FRACTION)) {
      return Scalar.DOUBLE;
    }
    if (!profile.has(Kind.DECIMAL_INTEGER)) {
      return Scalar.BIGINT;
    }
    boolean hasLongs = profile.has(Kind.INTEGER) || profile.has(Kind.LONG_INTEGER);
    return new Decimal(Math.max(profile.decimalDigits(), hasLongs ? LONG_AS_DECIMAL_DIGITS : 0), 0);
  }

  private static Type textType(ValueProfile profile) {
    if (profile.has(Kind.TEXT) || mixesZones(profile)) {
      return Scalar.STRING;
    }
    if (profile.has(Kind.ZONED_TIME)) {
      return Scalar.TIMESTAMP;
    }
    return profile.has(Kind.LOCAL_TIME) ? Scalar.TIMESTAMP_NTZ : Scalar.DATE;
  }
}

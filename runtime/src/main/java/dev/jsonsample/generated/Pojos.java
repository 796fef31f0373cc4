package dev.jsonsample.generated;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The {@code equals}, {@code hashCode} and {@code toString} of generated POJOs and records. An
 * object stays equal to itself on its way through Spark: bytes compare by content, decimals by
 * value whatever their scale, variants by their JSON, and lists and maps whatever their class.
 */
public final class Pojos {
  /** Known by name, since Spark 3.5 lacks the class. */
  private static final String VARIANT = "org.apache.spark.unsafe.types.VariantVal";

  private Pojos() {}

  /** Whether two objects of one class have equal property values. */
  public static boolean sameValues(@Nullable Object[] these, @Nullable Object[] those) {
    for (int i = 0; i < these.length; i++) {
      if (!Objects.equals(comparable(these[i]), comparable(those[i]))) {
        return false;
      }
    }
    return true;
  }

  /** A hash code that agrees with {@link #sameValues}. */
  public static int hashOf(@Nullable Object[] values) {
    int hash = 1;
    for (Object value : values) {
      hash = 31 * hash + Objects.hashCode(comparable(value));
    }
    return hash;
  }

  /** Text such as {@code Point{x=1, y=null}}. */
  public static String describe(String className, @Nullable Object[] values, String... names) {
    return className + "{" + namedValues(values, names) + "}";
  }

  /** Text such as {@code Point[x=1, y=null]}, as Java gives for a record. */
  public static String describeRecord(
      String className, @Nullable Object[] values, String... names) {
    return className + "[" + namedValues(values, names) + "]";
  }

  /**
   * A read-only copy of a {@code List} or a {@code Map}, and of those inside it. Unlike {@code
   * List.copyOf} and {@code Map.copyOf}, it keeps nulls and the order of keys, as JSON has them.
   */
  @SuppressWarnings("unchecked") // A list gives a list of the same elements, and a map a map.
  public static <T> @Nullable T readOnlyCopyOf(@Nullable T value) {
    return (T) mapElements(value, Pojos::readOnlyCopyOf);
  }

  private static String namedValues(@Nullable Object[] values, String[] names) {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < values.length; i++) {
      text.add(names[i] + "=" + printable(values[i]));
    }
    return text.toString();
  }

  private static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof byte[]) {
      return ByteBuffer.wrap((byte[]) value);
    }
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).stripTrailingZeros();
    }
    if (value != null && value.getClass().getName().equals(VARIANT)) {
      return value.toString(); // Its JSON, with sorted keys. Parquet may give it other bytes.
    }
    return mapElements(value, Pojos::comparable);
  }

  private static @Nullable Object printable(@Nullable Object value) {
    return value instanceof byte[]
        ? Arrays.toString((byte[]) value)
        : mapElements(value, Pojos::printable);
  }

  /** A read-only list or map of the converted elements. Any other value is returned as it is. */
  private static @Nullable Object mapElements(
      @Nullable Object value, UnaryOperator<@Nullable Object> conversion) {
    if (value instanceof List) {
      List<@Nullable Object> list = new ArrayList<>((List<?>) value);
      list.replaceAll(conversion);
      return Collections.unmodifiableList(list);
    }
    if (value instanceof Map) {
      Map<Object, @Nullable Object> map = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((key, element) -> map.put(key, conversion.apply(element)));
      return Collections.unmodifiableMap(map);
    }
    return value;
  }
}

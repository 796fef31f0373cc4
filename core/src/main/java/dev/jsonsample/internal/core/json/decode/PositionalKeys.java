package dev.jsonsample.internal.core.json.decode;

import java.util.Collection;
import java.util.Comparator;
import java.util.regex.Pattern;

/**
 * The keys {@code _c0}, {@code _c1} and so on, for the elements of a record that is a JSON array.
 * They are the names that Spark gives headerless CSV columns.
 */
public final class PositionalKeys {
  private static final Pattern KEY = Pattern.compile("_c(0|[1-9][0-9]*)");

  /** By position, so that {@code _c2} comes before {@code _c10}. */
  public static final Comparator<String> ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  private PositionalKeys() {}

  /** The key of the element at an index: {@code _c0}, {@code _c1} and so on. */
  public static String of(int index) {
    return "_c" + index;
  }

  public static boolean isPositional(String key) {
    return KEY.matcher(key).matches();
  }

  /**
   * Whether a schema with these keys has positional fields only, so that a record may be an array.
   */
  public static boolean arePositional(Collection<String> keys) {
    return !keys.isEmpty() && keys.stream().allMatch(PositionalKeys::isPositional);
  }
}

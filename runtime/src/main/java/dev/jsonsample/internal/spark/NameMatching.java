package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Matches a source's column names to the schema's, and quotes names for Spark. */
public final class NameMatching {
  private NameMatching() {}

  /** The name as {@code col} takes it, whatever it holds. */
  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /** The stored field for each wanted one that has a match, by the wanted column's name. */
  public static Map<String, StructField> match(Struct wanted, StructType stored) {
    Map<String, StructField> matches = new HashMap<>();
    ordinals(wanted, List.of(stored.fieldNames()))
        .forEach((column, ordinal) -> matches.put(column, stored.fields()[ordinal]));
    return matches;
  }

  /**
   * The same, as places among the stored names. The same name comes first, then the key of a
   * renamed case variant, then the name in another letter case.
   */
  public static Map<String, Integer> ordinals(Struct wanted, List<String> stored) {
    Map<String, Integer> matches = new HashMap<>();
    Map<String, Integer> unmatched = new HashMap<>();
    for (int i = 0; i < stored.size(); i++) {
      unmatched.put(stored.get(i), i);
    }
    take(wanted, Field::column, unmatched, matches);
    take(wanted, Field::key, unmatched, matches);
    Map<String, Integer> ignoringCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ignoringCase.putAll(unmatched);
    take(wanted, Field::column, ignoringCase, matches);
    return matches;
  }

  private static void take(
      Struct wanted,
      Function<Field, String> spelling,
      Map<String, Integer> unmatched,
      Map<String, Integer> matches) {
    for (Field field : wanted.fields()) {
      matches.computeIfAbsent(field.column(), name -> unmatched.remove(spelling.apply(field)));
    }
  }
}

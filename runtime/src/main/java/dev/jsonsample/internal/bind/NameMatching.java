package dev.jsonsample.internal.bind;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Arrays;
import java.util.HashMap;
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

  /**
   * The stored field for each wanted one that has a match, by the wanted column's name. The same
   * name comes first, then the key of a renamed case variant, then the name in another letter case.
   */
  static Map<String, StructField> match(Struct wanted, StructType stored) {
    Map<String, StructField> matches = new HashMap<>();
    Map<String, StructField> unmatched = new HashMap<>();
    Arrays.stream(stored.fields()).forEach(field -> unmatched.put(field.name(), field));
    take(wanted, Field::column, unmatched, matches);
    take(wanted, Field::key, unmatched, matches);
    Map<String, StructField> ignoringCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ignoringCase.putAll(unmatched);
    take(wanted, Field::column, ignoringCase, matches);
    return matches;
  }

  private static void take(
      Struct wanted,
      Function<Field, String> spelling,
      Map<String, StructField> unmatched,
      Map<String, StructField> matches) {
    for (Field field : wanted.fields()) {
      matches.computeIfAbsent(field.column(), name -> unmatched.remove(spelling.apply(field)));
    }
  }
}

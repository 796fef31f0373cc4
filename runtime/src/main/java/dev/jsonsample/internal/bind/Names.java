package dev.jsonsample.internal.bind;

import dev.jsonsample.internal.spark.SparkTypes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Matches and quotes the names of columns. */
public final class Names {
  private Names() {}

  /** The name as {@code col} takes it, whatever it holds. */
  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /**
   * The stored field for each wanted one that has a match, by the wanted name. The same name comes
   * first, then the key of a renamed case variant, then the name in another letter case.
   */
  static Map<String, StructField> match(StructType wanted, StructType stored) {
    Map<String, StructField> matches = new HashMap<>();
    Map<String, StructField> unmatched = new HashMap<>();
    Arrays.stream(stored.fields()).forEach(field -> unmatched.put(field.name(), field));
    take(wanted, StructField::name, unmatched, matches);
    take(wanted, Names::keyOf, unmatched, matches);
    Map<String, StructField> ignoringCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ignoringCase.putAll(unmatched);
    take(wanted, StructField::name, ignoringCase, matches);
    return matches;
  }

  private static void take(
      StructType wanted,
      Function<StructField, String> spelling,
      Map<String, StructField> unmatched,
      Map<String, StructField> matches) {
    for (StructField field : wanted.fields()) {
      matches.computeIfAbsent(field.name(), name -> unmatched.remove(spelling.apply(field)));
    }
  }

  private static String keyOf(StructField field) {
    return SparkTypes.fieldOf(field).key();
  }
}

package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.processor.internal.java.NamingResults.CaseVariant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Renames the keys of one struct that Spark, which ignores case, could not tell apart. */
final class ColumnNames {
  private final Map<String, String> keysByColumn = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Integer> lastSuffixes = new HashMap<>();

  private ColumnNames() {}

  /** The column of each key that needs another name. */
  static Map<String, String> ofCaseVariants(FieldPath path, Struct struct, NamingResults findings) {
    ColumnNames names = new ColumnNames();
    Map<String, String> earlierKeys = new LinkedHashMap<>();
    for (Field field : struct.fields()) {
      String earlier = names.ownerOf(field.key());
      if (earlier == null) {
        names.take(field.key(), field.key());
      } else {
        earlierKeys.put(field.key(), earlier);
      }
    }
    Map<String, String> columns = new HashMap<>();
    earlierKeys.forEach(
        (key, earlier) -> {
          String column = names.takeWithSuffix(key, earlier);
          columns.put(key, column);
          findings.add(new CaseVariant(path.child(key), path.child(earlier), column));
        });
    return columns;
  }

  private String takeWithSuffix(String key, String earlier) {
    String column;
    do {
      column = key + "_" + lastSuffixes.merge(earlier, 2, (last, first) -> last + 1);
    } while (ownerOf(column) != null);
    take(column, key);
    return column;
  }

  // Spark compares names by equalsIgnoreCase in some places and by toLowerCase in others. The two
  // disagree on a few letters, such as the dotted capital I, so a name is kept in both forms.
  private void take(String column, String key) {
    keysByColumn.put(column, key);
    keysByColumn.put(column.toLowerCase(Locale.ROOT), key);
  }

  private @Nullable String ownerOf(String column) {
    return keysByColumn.getOrDefault(column, keysByColumn.get(column.toLowerCase(Locale.ROOT)));
  }
}

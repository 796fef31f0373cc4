package dev.jsonsample.internal.core.schema;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Names the columns of a Dataset. A column has its field's key, unless Spark, which ignores letter
 * case, could not tell it from an earlier one. It then gets a suffix, as in {@code id_2}.
 */
public final class ColumnNames {
  private ColumnNames() {}

  /**
   * The forms of a key that no other column of its struct may share. Spark compares names by {@code
   * equalsIgnoreCase} in some places and by {@code toLowerCase} in others. The two disagree on a
   * few letters, such as the dotted capital I, so both forms count.
   */
  public static List<String> spellingsOf(String key) {
    return List.of(foldCase(key), foldCase(key.toLowerCase(Locale.ROOT)));
  }

  /** Two texts have the same result exactly if {@code equalsIgnoreCase} holds for them. */
  private static String foldCase(String text) {
    int[] folded =
        text.codePoints().map(Character::toUpperCase).map(Character::toLowerCase).toArray();
    return new String(folded, 0, folded.length);
  }

  /** The record with the column of each field, at any depth, named. */
  public static Struct assign(Struct record) {
    return (Struct) record.rewriteStructs(ColumnNames::assign);
  }

  /** The same for the fields of one struct, and not for those inside them. */
  public static List<Field> assign(FieldPath struct, List<Field> fields) {
    NameAllocator names = new NameAllocator();
    List<Field> colliding = new ArrayList<>(fields);
    colliding.removeIf(
        field -> names.take(struct.child(field.key()), spellingsOf(field.key()), ""));
    Map<String, String> suffixes = new HashMap<>();
    for (Field field : colliding) {
      String key = field.key();
      suffixes.put(key, names.takeSuffixed(struct.child(key), key, spellingsOf(key)));
    }
    return fields.stream()
        .map(field -> field.withColumn(field.key() + suffixes.getOrDefault(field.key(), "")))
        .collect(toList());
  }
}

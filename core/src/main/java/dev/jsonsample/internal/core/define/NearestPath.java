package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the field path that a mistyped one most likely means, to suggest it in an error. */
final class NearestPath {

  private NearestPath() {}

  static Optional<FieldPath> to(FieldPath wanted, Struct record) {
    return among(wanted, SchemaNode.root(record).preOrder().stream().skip(1).map(SchemaNode::path));
  }

  static Optional<FieldPath> among(FieldPath wanted, Stream<FieldPath> paths) {
    String text = comparable(wanted);
    return paths
        .map(path -> Map.entry(path, distance(text, comparable(path))))
        .min(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /**
   * Letter case, back quotes and {@code []} are what people get wrong most, so they cost nothing.
   */
  private static String comparable(FieldPath path) {
    return path.toString().toLowerCase(Locale.ROOT).replace("`", "").replace("[]", "");
  }

  /** Too few or too many steps at the start count as one edit, however long they are. */
  private static int distance(String wanted, String candidate) {
    boolean stepsLeftOut = candidate.endsWith("." + wanted) || wanted.endsWith("." + candidate);
    return stepsLeftOut ? 1 : editDistance(wanted, candidate);
  }

  private static int editDistance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}

package dev.jsonsample.processor.internal.hint;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the path that a mistyped one most likely means. */
final class NearestPath {
  private record Candidate(FieldPath path, int distance) {}

  private NearestPath() {}

  static Optional<FieldPath> to(FieldPath wanted, Struct record) {
    String text = comparable(wanted);
    return pathsBelow(FieldPath.ROOT, record)
        .map(path -> new Candidate(path, distance(text, comparable(path))))
        .min(Comparator.comparingInt(Candidate::distance))
        .map(Candidate::path);
  }

  private static Stream<FieldPath> pathsBelow(FieldPath path, Type type) {
    if (type instanceof Struct struct) {
      return struct.fields().stream()
          .flatMap(field -> pathsFrom(path.child(field.key()), field.type()));
    }
    if (type instanceof ArrayOf array) {
      return pathsFrom(path.element(), array.element());
    }
    return type instanceof MapOf map ? pathsFrom(path.element(), map.element()) : Stream.empty();
  }

  private static Stream<FieldPath> pathsFrom(FieldPath path, Type type) {
    return Stream.concat(Stream.of(path), pathsBelow(path, type));
  }

  /**
   * Letter case, back quotes and {@code []} are what people get wrong most, so they cost nothing.
   */
  private static String comparable(FieldPath path) {
    return path.toString().toLowerCase(Locale.ROOT).replace("`", "").replace("[]", "");
  }

  /** Too few or too many steps at the start count as one slip, however long they are. */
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

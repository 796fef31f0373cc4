package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How CSV header cells become column names, and when two names mean the same column. */
public final class HeaderNames {
  /** In place of a position: no column has that name. */
  public static final int ABSENT = -1;

  private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");

  private HeaderNames() {}

  /** Spark's name for the column at this position, if the header gives it none. */
  public static String unnamed(int index) {
    return "_c" + index;
  }

  static List<String> unnamedColumns(int count) {
    return IntStream.range(0, count).mapToObj(HeaderNames::unnamed).collect(Collectors.toList());
  }

  /**
   * An empty cell is named by its position, and a repeat gets {@code _2}, {@code _3}.
   *
   * @param lacksFirst whether the header has no cell for the first column; see {@link RowNames}
   */
  static List<String> of(Row header, boolean lacksFirst) {
    List<String> cells = new ArrayList<>(lacksFirst ? List.of("") : List.of());
    for (int i = 0; i < header.width(); i++) {
      cells.add(Normalizer.normalize(header.cell(i).strip(), Normalizer.Form.NFC));
    }
    Set<String> taken = new HashSet<>(cells);
    Map<String, Integer> repeats = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (String cell : cells) {
      String stem = cell.isEmpty() ? unnamed(names.size()) : cell;
      boolean free = cell.isEmpty() ? taken.add(stem) : repeats.putIfAbsent(cell, 1) == null;
      String name = stem;
      while (!free) {
        name = stem + "_" + repeats.compute(stem, (key, count) -> count == null ? 2 : count + 1);
        free = taken.add(name);
      }
      names.add(name);
    }
    return names;
  }

  /**
   * For each wanted name, its position among {@code names}, or {@link #ABSENT}. Letter case and
   * spacing count only where they tell two columns apart.
   */
  public static int[] match(List<String> wanted, List<String> names) {
    int[] positions = new int[wanted.size()];
    Arrays.fill(positions, ABSENT);
    boolean[] used = new boolean[names.size()];
    matchBy(UnaryOperator.identity(), wanted, names, positions, used);
    matchBy(HeaderNames::loose, wanted, names, positions, used);
    return positions;
  }

  /** What is left of a name without its letter case and spacing. */
  static String loose(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    return SPACING.matcher(composed).replaceAll("").toUpperCase(Locale.ROOT);
  }

  private static void matchBy(
      UnaryOperator<String> form,
      List<String> wanted,
      List<String> names,
      int[] positions,
      boolean[] used) {
    Map<String, Deque<Integer>> free = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      if (!used[i]) {
        free.computeIfAbsent(form.apply(names.get(i)), key -> new ArrayDeque<>()).add(i);
      }
    }
    for (int i = 0; i < positions.length; i++) {
      Deque<Integer> found = positions[i] == ABSENT ? free.get(form.apply(wanted.get(i))) : null;
      if (found != null && !found.isEmpty()) {
        positions[i] = found.remove();
        used[positions[i]] = true;
      }
    }
  }
}

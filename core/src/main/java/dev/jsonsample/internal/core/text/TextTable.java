package dev.jsonsample.internal.core.text;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Lines up rows of text in columns, for a terminal. */
public final class TextTable {
  private TextTable() {}

  /**
   * A printable line for each row.
   *
   * @param rows the headings, and then rows of as many cells
   * @param rightAligned the headings of the columns that hold numbers
   */
  public static List<String> lines(List<List<String>> rows, Set<String> rightAligned) {
    // Escapes are added before the columns are measured.
    List<List<String>> printable =
        rows.stream()
            .map(row -> row.stream().map(Excerpt::printable).collect(toList()))
            .collect(toList());
    List<String> headings = rows.get(0);
    StringJoiner format = new StringJoiner("  ");
    for (String heading : headings) {
      int column = headings.indexOf(heading);
      int width = printable.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
      format.add((rightAligned.contains(heading) ? "%" : "%-") + width + "s");
    }
    return printable.stream()
        .map(row -> String.format(format.toString(), row.toArray()).stripTrailing())
        .collect(toList());
  }
}

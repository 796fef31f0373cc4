package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.util.List;
import java.util.Set;

/** A CSV file's first rows, split at a candidate delimiter, and how table-like the result is. */
final class DelimiterTrial {
  /** Below the first row, a longer one is data, and too costly to compare with the names. */
  private static final int MAX_LATE_HEADER = 1 << 20;

  final String delimiter;
  final List<Row> rows;

  /** The most rows in succession that have the same number of cells, two or more; else 0. */
  final int run;

  /** The width of the rows in that run, or 1. */
  final int width;

  /** The index of the first row that has more than half of the expected names, or -1. */
  final int headerIndex;

  DelimiterTrial(String delimiter, List<Row> rows, Set<String> looseNames) {
    this.delimiter = delimiter;
    this.rows = rows;
    this.headerIndex = looseNames.isEmpty() ? -1 : indexOfHeader(rows, looseNames);
    int longest = 0;
    int widthOfLongest = 1;
    int current = 0;
    for (int i = 0; i < rows.size(); i++) {
      int cells = rows.get(i).width();
      current = i > 0 && cells == rows.get(i - 1).width() ? current + 1 : 1;
      if (cells > 1 && current > longest) {
        longest = current;
        widthOfLongest = cells;
      }
    }
    boolean table = longest > 0 && !isOneColumn(rows);
    this.run = table ? longest : 0;
    this.width = table ? widthOfLongest : 1;
  }

  /**
   * Whether the delimiter only occurs in the values of a single column, whose header would pass for
   * a title: it cuts a number such as {@code 1,5}, or a minority of the rows.
   */
  private static boolean isOneColumn(List<Row> rows) {
    int first = 0;
    while (rows.get(first).width() <= 1) {
      first++;
    }
    if (first == 0) {
      return false;
    }
    List<Row> below = rows.subList(first, rows.size());
    long cut = below.stream().filter(row -> row.width() > 1).count();
    return StyledNumber.isNumber(rows.get(first).text().trim())
        || 2 * cut <= below.size()
        || (cut == 1 && first > 1);
  }

  private static int indexOfHeader(List<Row> rows, Set<String> names) {
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      if ((i == 0 || row.length() <= MAX_LATE_HEADER) && 2 * namesIn(row, names) > names.size()) {
        return i;
      }
    }
    return -1;
  }

  private static long namesIn(Row row, Set<String> names) {
    return HeaderNames.of(row, /* lacksFirst= */ false).stream()
        .map(HeaderNames::loose)
        .filter(names::contains)
        .distinct()
        .count();
  }
}

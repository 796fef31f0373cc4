package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.value.StyledNumber;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a CSV header below title lines, such as a report's name, by the rows' shape alone. */
final class TitleRows {
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

  private final List<Row> rows;
  private final int width;
  private final long mostFilled;

  TitleRows(DelimiterTrial table) {
    rows = table.rows;
    width = table.width;
    mostFilled =
        rows.stream()
            .filter(row -> row.width() == width)
            .mapToLong(TitleRows::filled)
            .max()
            .orElse(1);
  }

  /** The index of the header row. */
  int headerIndex() {
    int fullest = fullestOverValues();
    if (fullest > 0) {
      return fullest;
    }
    int first = 0;
    while (first < rows.size() - 1 && looksLikeTitle(rows.get(first))) {
      first++;
    }
    if (first > 0 && isHeaderOverRowNames(first - 1)) {
      return first - 1;
    }
    if (first > 0 && !isNames(rows.get(first))) {
      // That is data, or a header of numbers. A header with few names would be just above it.
      int above = first - 1;
      boolean title =
          filled(rows.get(above)) == 1 && (rows.get(above).width() < width || gapBelow(above));
      return title ? first : above;
    }
    return isSetOffFromHeader(first) ? first + 1 : first;
  }

  /** Without a header to mark the start of the data, only lines with no delimiter are titles. */
  int dataIndex() {
    int first = 0;
    while (width > 2 && rows.get(first).width() == 1) {
      first++;
    }
    return first;
  }

  /** One quoted cell above a row of names is more likely a title. */
  private boolean isHeaderOverRowNames(int index) {
    return RowNames.areQuotedBelow(rows, index)
        ? rows.get(index).width() > 1 || !isNames(rows.get(index + 1))
        : isPlainHeader(index) && RowNames.fitBelow(rows, index);
  }

  /** Whether the row is several words, and no prose, comment or end of a block of such lines. */
  private boolean isPlainHeader(int index) {
    Row row = rows.get(index);
    return row.width() > 1
        && cells(row).noneMatch(cell -> cell.isEmpty() || isValue(cell))
        && !row.text().startsWith("#")
        && !isProseOverTable(index)
        && !gapBelow(index)
        && (index == 0 || rows.get(index - 1).width() != row.width());
  }

  /** Whether the row is a comment, or is narrower or much emptier than the rows of the table. */
  private boolean looksLikeTitle(Row row) {
    if (row.width() == width && row.cell(0).isEmpty() && filled(row) == width - 1) {
      return false; // A header whose first column, an index, has no name.
    }
    if (row.hasBadBytes() || row.hasBadQuotes()) {
      return !row.hasBadBytes() && row.text().startsWith("#");
    }
    return (width > 1 && row.text().startsWith("# "))
        || 2 * filled(row) <= mostFilled
        || (row.width() < width && filled(row) < mostFilled);
  }

  /** The last row that fills more cells than any above it, and names a column of values; or 0. */
  private int fullestOverValues() {
    int found = 0;
    long most = 0;
    for (int i = 0; i < rows.size(); i++) {
      long filled = filled(rows.get(i));
      if (filled > most && standsOverValues(i)) {
        found = i;
      }
      most = Math.max(most, filled);
    }
    return found;
  }

  /** Whether an empty line follows this row but not the next, which is a likelier header. */
  private boolean isSetOffFromHeader(int index) {
    return index + 2 < rows.size()
        && gapBelow(index)
        && !gapBelow(index + 1)
        && filled(rows.get(index + 1)) >= filled(rows.get(index))
        && (standsOverValues(index + 1) || isProseOverTable(index));
  }

  /** Whether the row's commas are punctuation: a space follows them there, and not in the table. */
  private boolean isProseOverTable(int index) {
    return rows.get(index).text().contains(", ")
        && !rows.get(index + 1).text().contains(", ")
        && isNames(rows.get(index + 1));
  }

  /** Whether the row is all words, one of which has only numbers or dates below it. */
  private boolean standsOverValues(int index) {
    Row row = rows.get(index);
    return cells(row).noneMatch(TitleRows::isValue)
        && IntStream.range(0, row.width())
            .anyMatch(column -> !row.cell(column).isEmpty() && holdsValues(column, index + 1));
  }

  private boolean holdsValues(int column, int fromRow) {
    List<Row> below = rows.subList(fromRow, rows.size());
    return below.stream().allMatch(row -> row.cell(column).isEmpty() || isValue(row.cell(column)))
        && below.stream().anyMatch(row -> !row.cell(column).isEmpty());
  }

  private boolean gapBelow(int index) {
    Row row = rows.get(index);
    return rows.get(index + 1).line() > row.line() + row.text().lines().count();
  }

  /** Whether all cells could name a column: words, or years and days after a first word. */
  private static boolean isNames(Row row) {
    return !isValue(row.cell(0))
        && cells(row)
            .noneMatch(cell -> StyledNumber.isNumber(cell) && !YEAR.matcher(cell).matches());
  }

  private static boolean isValue(String cell) {
    return StyledNumber.isNumber(cell) || TemporalFormat.isoType(cell) != null;
  }

  private static long filled(Row row) {
    return cells(row).filter(cell -> !cell.isEmpty()).count();
  }

  private static Stream<String> cells(Row row) {
    return IntStream.range(0, row.width()).mapToObj(row::cell);
  }
}

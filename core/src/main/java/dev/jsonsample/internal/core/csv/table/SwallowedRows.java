package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import java.util.regex.Pattern;

/**
 * Spots two stray quotes in CSV that pair up, and so make one valid cell of all the rows between
 * them. The sign is that each line would be a whole row if those quotes were text. Lines between
 * the first and the last may also be blank or short.
 */
final class SwallowedRows {
  private final String delimiter;

  /** A delimiter that is no punctuation: a tab, or one with no white space after it. */
  private final Pattern unspacedDelimiter;

  private final int columns;

  SwallowedRows(String delimiter, int columns) {
    this.delimiter = delimiter;
    this.unspacedDelimiter =
        Pattern.compile(Pattern.quote(delimiter) + (delimiter.isBlank() ? "" : "(?!\\s)"));
    this.columns = columns;
  }

  /** In a table of one column any line is a whole row, so that is no sign. */
  boolean areIn(Row row) {
    if (row.span() == 0 || columns < 2) {
      return false;
    }
    long cellsOnLine = 0;
    boolean prose = true;
    for (int i = 0; i < row.width(); i++) {
      cellsOnLine++;
      String cell = row.isQuoted(i) ? row.cell(i) : "";
      int from = 0;
      for (int end;
          (end = lineEnd(cell, from)) >= 0;
          from = end + (cell.startsWith("\r\n", end) ? 2 : 1)) {
        String part = cell.substring(from, end);
        boolean passes = from > 0 && (part.isBlank() || isShortRow(part));
        if (!passes && !isWhole(cellsOnLine + delimitersIn(part), row)) {
          return false;
        }
        cellsOnLine = 1;
      }
      if (from > 0) {
        cellsOnLine += delimitersIn(cell.substring(from));
        prose &= !unspacedDelimiter.matcher(cell).find();
      }
    }
    // In an address or a letter a space follows each comma, as it does not between the cells.
    return isWhole(cellsOnLine, row) && !(prose && unspacedDelimiter.matcher(row.text()).find());
  }

  /**
   * Rows that end in a delimiter are wider than their table. A row with too many values says
   * nothing of that, since quotes in two different columns make such a row.
   */
  private boolean isWhole(long cells, Row row) {
    return cells == (row.usedWidth() > columns ? columns : Math.max(columns, row.width()));
  }

  /** A line with no delimiter, or an indented one, is more likely the text of a cell. */
  private boolean isShortRow(String line) {
    long cells = 1 + delimitersIn(line);
    return cells > 1 && cells < columns && !Character.isWhitespace(line.charAt(0));
  }

  private static int lineEnd(String text, int from) {
    for (int at = from; at < text.length(); at++) {
      if (text.charAt(at) == '\n' || text.charAt(at) == '\r') {
        return at;
      }
    }
    return -1;
  }

  private long delimitersIn(String text) {
    long count = 0;
    for (int at = 0; (at = text.indexOf(delimiter, at)) >= 0; at += delimiter.length()) {
      count++;
    }
    return count;
  }
}

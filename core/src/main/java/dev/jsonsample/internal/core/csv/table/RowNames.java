package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import java.util.List;
import java.util.stream.IntStream;

/** Detects CSV from the R language, whose rows start with a name that has no header cell. */
final class RowNames {
  /** The name that the column gets. */
  static final String COLUMN = HeaderNames.unnamed(0);

  private RowNames() {}

  /**
   * Whether the header lacks its first name. Rows with an unquoted delimiter in a cell look the
   * same, so the less the schema says for it, the more the file must.
   *
   * @param expected the schema's columns; none for a sample
   */
  static boolean areIn(DelimiterTrial table, int headerIndex, List<String> expected) {
    Row header = table.rows.get(headerIndex);
    List<Row> below = table.rows.subList(headerIndex + 1, table.rows.size());
    // A row that only ends in a delimiter has no cell more than the header.
    boolean wider = table.run > 0 && below.stream().anyMatch(r -> r.usedWidth() > header.width());
    boolean certain = expected.contains(COLUMN) && areQuotedBelow(table.rows, headerIndex);
    if (header.isEmpty(0) || !(wider || certain || below.isEmpty())) {
      return false;
    }
    if (expected.contains(COLUMN)) {
      long oneMore = below.stream().filter(row -> row.width() == header.width() + 1).count();
      return 2 * oneMore >= below.size();
    }
    return areQuotedBelow(table.rows, headerIndex)
        || (expected.isEmpty() && fitBelow(table.rows, headerIndex));
  }

  /** Whether two rows or more follow this one, and each has one cell more. */
  static boolean fitBelow(List<Row> rows, int headerIndex) {
    int width = rows.get(headerIndex).width() + 1;
    List<Row> below = rows.subList(headerIndex + 1, rows.size());
    return below.size() > 1 && below.stream().allMatch(row -> row.width() == width);
  }

  /** Whether the rows from this one on are as R writes them by default: all names in quotes. */
  static boolean areQuotedBelow(List<Row> rows, int headerIndex) {
    Row header = rows.get(headerIndex);
    List<Row> below = rows.subList(headerIndex + 1, rows.size());
    return !below.isEmpty()
        && IntStream.range(0, header.width()).allMatch(header::isQuoted)
        && below.stream().allMatch(row -> row.width() == header.width() + 1 && row.isQuoted(0));
  }
}

package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The structure of one CSV file: its delimiter, title lines, header and column names. */
public final class Table {
  /** What stands above and below a table that was copied out of Markdown. */
  private static final String CODE_FENCE = "```";

  private final CsvOptions options;
  private final Dialect dialect;
  private final List<Row> titles;
  private final @Nullable Row header;
  private final List<String> names;
  private final List<Row> firstRows;
  private final boolean fenced;
  private final SwallowedRows swallowedRows;

  Table(
      CsvOptions options,
      String delimiter,
      List<Row> titles,
      @Nullable Row header,
      List<String> names,
      List<Row> firstRows) {
    this.dialect = options.dialect().withDelimiter(delimiter);
    this.options = options;
    this.titles = titles;
    this.header = header;
    this.names = names;
    this.firstRows = firstRows;
    this.swallowedRows = new SwallowedRows(delimiter, names.size());
    this.fenced = titles.stream().anyMatch(title -> title.text().startsWith(CODE_FENCE));
  }

  public CsvOptions options() {
    return options;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** The rows above the header, which are not read. */
  public List<Row> titles() {
    return titles;
  }

  /** The header row, or null if the file is empty or is read without one. */
  public @Nullable Row header() {
    return header;
  }

  /** A distinct name for each column; see {@link HeaderNames}. */
  public List<String> names() {
    return names;
  }

  /** The rows of data in the head of the file. */
  public List<Row> firstRows() {
    return firstRows;
  }

  /** Whether a row of the file stands below its titles and its header. */
  boolean isInBody(Row row) {
    if (header != null) {
      return row.offset() > header.offset();
    }
    // The first rows leave out those that hold only empty text.
    return (!firstRows.isEmpty() && row.offset() >= firstRows.get(0).offset())
        || (!options.header() && row.isBlank());
  }

  /** Whether the row holds nothing to read, wherever it stands. */
  boolean skips(Row row) {
    return row.isComment() || (row.isBlank() && !holdsEmptyText(row));
  }

  /** Writers quote the empty cell of a lone column, to tell its row from an empty line. */
  private boolean holdsEmptyText(Row row) {
    return (names.size() == 1 || options.keepEmptyText())
        && IntStream.range(0, row.width()).anyMatch(row::isQuoted);
  }

  /** Under two columns a row with no delimiter is only short, unless it is the last: a footer. */
  boolean isFooterIfLast(Row row) {
    if (row.width() != 1 || names.size() != 2) {
      return false;
    }
    // A lone name and a delimiter after it are the header of one column.
    return header == null || header.width() == 1 || !header.isEmpty(1);
  }

  /** Whether the row ends a Markdown block, or repeats the header, as in files that were joined. */
  boolean isFenceOrHeader(Row row) {
    return (fenced && row.text().equals(CODE_FENCE))
        || (header != null && names.size() > 1 && row.hasTextOf(header));
  }

  /** What keeps the row from being one of this table, or null for a sound row. */
  public @Nullable RowFault check(Row row) {
    // First, since a mode would drop or merge all those rows for any other fault.
    if (!options.multiLine() && swallowsRows(row)) {
      return RowFault.SWALLOWED_ROWS;
    }
    if (row.hasBadBytes() || row.hasBadQuotes()) {
      return row.hasBadBytes() ? RowFault.BAD_BYTES : RowFault.BAD_QUOTES;
    }
    if (row.width() > names.size() && row.usedWidth() > names.size()) {
      return RowFault.TOO_MANY_CELLS;
    }
    if (row.width() == 1 && (names.size() > 2 || (row.isLast() && isFooterIfLast(row)))) {
      return RowFault.NO_DELIMITER;
    }
    return null;
  }

  /** The same in words, with what to do about it. */
  public @Nullable String faultOf(Row row) {
    RowFault fault = check(row);
    return fault == null ? null : fault.describe(row, this);
  }

  /** Whether a quoted cell of the row holds lines that are each a whole row. */
  public boolean swallowsRows(Row row) {
    return swallowedRows.areIn(row);
  }

  /** Whether only a read with {@code multiLine} takes the row. */
  public boolean needsMultiLine(Row row) {
    return row.span() > CsvOptions.MAX_SPAN_WHEN_SPLITTING || swallowsRows(row);
  }
}

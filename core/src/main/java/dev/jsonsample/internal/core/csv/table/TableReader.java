package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Lines;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowBoundary;
import dev.jsonsample.internal.core.csv.text.RowReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of a file, and its rows of data: all of them, or those that start in one split. */
public final class TableReader {
  private final Table table;
  private final RowReader rows;
  private final long start;
  private final long end;

  private TableReader(Table table, Lines lines, long start, long end) {
    this.table = table;
    this.rows = new RowReader(lines, table.dialect());
    this.start = start;
    this.end = end;
  }

  /** Reads a whole file; see {@link TableFinder}. */
  public static TableReader of(Lines file, CsvOptions options, List<String> expected)
      throws IOException {
    return ofSplit(offset -> file, 0, Long.MAX_VALUE, options, expected);
  }

  /** Reads the rows whose first byte is at or after {@code start}, and before {@code end}. */
  public static TableReader ofSplit(
      RowBoundary.Seekable file, long start, long end, CsvOptions options, List<String> expected)
      throws IOException {
    Head head = new Head(file.linesFrom(0));
    Table table = new TableFinder(options, expected).find(head);
    Lines lines =
        start == 0
            ? head.wholeFile()
            : file.linesFrom(RowBoundary.before(start, file, table.dialect()));
    return new TableReader(table, lines, start, end);
  }

  public Table table() {
    return table;
  }

  /** The next row of data, or null at the end. */
  public @Nullable Row next() throws IOException {
    for (Row row = rows.next(); row != null && row.offset() < end; row = rows.next()) {
      if (row.offset() >= start && table.isData(row)) {
        return row;
      }
    }
    return null;
  }
}

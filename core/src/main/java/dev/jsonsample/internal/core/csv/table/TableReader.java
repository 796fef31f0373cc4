package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.CsvFile;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.read.ReadException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the data rows of a CSV {@link Table} from a file, a split or a Dataset's partition. */
public final class TableReader implements RowSupplier {
  private final Table table;
  private final RowSupplier rows;
  private final Predicate<Row> isData;
  private final long start;
  private final long end;
  private @Nullable Row peeked;

  private TableReader(Table table, RowSupplier rows, Predicate<Row> isData, long start, long end) {
    this.table = table;
    this.rows = rows;
    this.isData = isData;
    this.start = start;
    this.end = end;
  }

  /**
   * Reads a whole file, which the caller closes.
   *
   * @param expected the columns that the table should have; none for a sample
   * @throws ReadException here or in {@link #next}, if the file is no table that can be read
   */
  public static TableReader of(InputStream file, CsvOptions options, List<String> expected)
      throws IOException {
    return ofSplit(offset -> file, 0, Long.MAX_VALUE, options, expected);
  }

  /** Reads the rows whose first byte is at or after {@code start}, and before {@code end}. */
  public static TableReader ofSplit(
      CsvFile.Input input, long start, long end, CsvOptions options, List<String> expected)
      throws IOException {
    CsvFile file =
        new CsvFile(input, options.charset(), options.maxRecordBytes(), options.maxSpan());
    Table table = new TableFinder(options, expected, file::head).find();
    Predicate<Row> isData = row -> table.isInBody(row) && !table.isFenceOrHeader(row);
    return new TableReader(table, file.body(start, table.dialect()), isData, start, end);
  }

  /** Reads each element as one row, under the layout that the Dataset's first elements show. */
  public static TableReader ofElements(
      List<String> head, Iterator<String> elements, CsvOptions options, List<String> expected)
      throws IOException {
    Table table =
        new TableFinder(options, expected, dialect -> ElementRows.numbered(head, dialect)).find();
    ElementRows rows = new ElementRows(elements, table, head);
    return new TableReader(table, rows, rows::isData, Row.UNKNOWN, Long.MAX_VALUE);
  }

  public Table table() {
    return table;
  }

  /** The next row of data, or null at the end. */
  @Override
  public @Nullable Row next() throws IOException {
    return next(/* reuses= */ false);
  }

  @Override
  public @Nullable Row nextReused() throws IOException {
    return next(/* reuses= */ true);
  }

  private @Nullable Row next(boolean reuses) throws IOException {
    for (Row row; (row = take(reuses)) != null && row.offset() < end; ) {
      if (row.offset() < start || table.skips(row)) {
        continue;
      }
      if (row.span() > table.options().maxSpan()) {
        checkLongQuote(row);
      }
      if (isData.test(row)) {
        return isFooter(row) ? row.asLast() : row;
      }
    }
    return null;
  }

  /** Fails in every mode for a cell that is too long, since its lines would pass for rows. */
  private void checkLongQuote(Row row) throws IOException {
    CsvOptions options = table.options();
    if (!row.hasBadQuotes()) {
      throw new ReadException(
          String.format(
              "The row at %s has a quoted cell whose lines take %s bytes. Set `multiLine` to read a"
                  + " row of several lines that is over %s bytes, or set `quote` to \"\" if the quotes are text.",
              row.position(), row.length(), options.maxSpan()));
    }
    // Nothing closes the quote within the limit. It is a stray one if a whole row follows.
    Row next = peek();
    int columns = table.names().size();
    if (next != null && (columns < 2 || next.width() < columns)) {
      throw new ReadException(
          String.format(
              "The quote in %s, at %s, is still open after %s bytes. To read so long a cell, set"
                  + " `multiLine` and raise `maxRecordBytes`; else close it, or set `quote` to \"\".",
              row.excerpt(), row.position(), options.maxRecordBytes()));
    }
  }

  /** Only a file has a footer. What follows an element of a Dataset depends on the partitioning. */
  private boolean isFooter(Row row) throws IOException {
    if (start == Row.UNKNOWN || !table.isFooterIfLast(row)) {
      return false;
    }
    Row next = peek();
    return next == null || !isData.test(next);
  }

  private @Nullable Row take(boolean reuses) throws IOException {
    Row row = peeked;
    if (row == null) {
      return reuses ? rows.nextReused() : rows.next();
    }
    peeked = null;
    return row;
  }

  /** The next row that holds anything, which may be in the next split. */
  private @Nullable Row peek() throws IOException {
    Row row;
    do {
      row = take(/* reuses= */ false); // The caller still needs the row before it.
    } while (row != null && table.skips(row));
    peeked = row;
    return row;
  }
}

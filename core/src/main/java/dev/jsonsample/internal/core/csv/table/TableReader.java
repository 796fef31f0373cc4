package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.CsvFile;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A table and its rows of data: those of a file, of one split, or of a Dataset's partition. */
public final class TableReader {
  private final Table table;
  private final RowSupplier rows;
  private final Predicate<Row> isData;
  private final long start;
  private final long end;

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
    ElementRows rows = new ElementRows(elements, table, head, options);
    return new TableReader(table, rows, rows::isData, Row.UNKNOWN, Long.MAX_VALUE);
  }

  public Table table() {
    return table;
  }

  /** The next row of data, or null at the end. */
  public @Nullable Row next() throws IOException {
    for (Row row = rows.next(); row != null && row.offset() < end; row = rows.next()) {
      if (row.offset() >= start && !table.skips(row) && isData.test(row)) {
        return row;
      }
    }
    return null;
  }
}

package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layout of one file: its delimiter, what stands above its data, and its columns. */
public final class Table {
  /** What stands above and below a table that was copied out of Markdown. */
  private static final String CODE_FENCE = "```";

  private final Dialect dialect;
  private final Charset charset;
  private final List<Row> titles;
  private final @Nullable Row header;
  private final List<String> names;
  private final List<Row> firstRows;
  private final boolean fenced;

  Table(
      CsvOptions options,
      String delimiter,
      List<Row> titles,
      @Nullable Row header,
      List<String> names,
      List<Row> firstRows) {
    this.dialect = options.dialect().withDelimiter(delimiter);
    this.charset = options.charset();
    this.titles = titles;
    this.header = header;
    this.names = names;
    this.firstRows = firstRows;
    this.fenced = titles.stream().anyMatch(title -> title.text().startsWith(CODE_FENCE));
  }

  /** A table that is known to have these columns, with the options' delimiter or a comma. */
  static Table of(CsvOptions options, List<String> names) {
    return new Table(options, options.dialect().delimiter(), List.of(), null, names, List.of());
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
    if (header == null) {
      return !firstRows.isEmpty() && row.offset() >= firstRows.get(0).offset();
    }
    return row.offset() > header.offset();
  }

  /** Whether the row holds nothing to read, wherever it stands. */
  boolean skips(Row row) {
    return row.isBlank() || row.isComment();
  }

  /** Whether the row ends a Markdown block, or repeats the header, as in files that were joined. */
  boolean isFenceOrHeader(Row row) {
    return (fenced && row.text().equals(CODE_FENCE))
        || (header != null && names.size() > 1 && row.hasTextOf(header));
  }

  /** What keeps the row from being one of this table, or null for a sound row. */
  public @Nullable RowFault check(Row row) {
    if (row.damage() != null) {
      return RowFault.DAMAGED;
    }
    if (row.width() > names.size() && row.usedWidth() > names.size()) {
      return RowFault.TOO_MANY_CELLS;
    }
    return row.width() == 1 && names.size() > 2 ? RowFault.NO_DELIMITER : null;
  }

  /** The same in words, with what to do about it. */
  public @Nullable String faultOf(Row row) {
    RowFault fault = check(row);
    return fault == null ? null : fault.describe(row, this);
  }

  Charset charset() {
    return charset;
  }
}

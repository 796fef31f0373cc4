package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.text.Excerpt;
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
  public static Table of(CsvOptions options, List<String> names) {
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

  /** Whether a row of the file is data: below the header, and no repeat of it in joined files. */
  public boolean isData(Row row) {
    if (fenced && row.text().equals(CODE_FENCE)) {
      return false;
    }
    if (header == null) {
      return !firstRows.isEmpty() && row.offset() >= firstRows.get(0).offset();
    }
    return row.offset() > header.offset()
        && (names.size() == 1 || !row.text().equals(header.text()));
  }

  /** Why the row is not one of this table, and what to do about it. Null for a sound row. */
  public @Nullable String faultOf(Row row) {
    Row.Damage damage = row.damage();
    if (damage != null) {
      return describe(damage, row, charset);
    }
    if (row.width() > names.size() && row.usedWidth() > names.size()) {
      return String.format(
          "The row has %s cells, but the table has %s columns: %s stands after column %s. Put"
              + " quotes around a cell that holds %s, or set `delimiter` if that is not the one.",
          row.usedWidth(),
          names.size(),
          Excerpt.of(row.cell(row.usedWidth() - 1)),
          Excerpt.of(names.get(names.size() - 1)),
          Excerpt.of(dialect.delimiter()));
    }
    if (row.width() == 1 && names.size() > 2) {
      return String.format(
          "The row %s has no %s, but the table has %s columns. Remove a note below the table, and"
              + " put quotes around a cell that holds a line break.",
          Excerpt.of(row.text()), Excerpt.of(dialect.delimiter()), names.size());
    }
    return null;
  }

  static String describe(Row.Damage damage, Row row, Charset charset) {
    if (damage == Row.Damage.BAD_BYTES) {
      return String.format(
          "The bytes of %s are not %s. Set `encoding` to the file's own, such as windows-1252,"
              + " UTF-16 or UTF-8.",
          Excerpt.of(row.text()), charset.name());
    }
    return String.format(
        "A quoted cell in %s is never closed, or has text after its closing quote. Double each"
            + " quote inside a cell, or set `escape` if the file writes them as \\\". A cell with"
            + " line breaks must be read from a file, with `multiLine` if its row is over 1 MB.",
        Excerpt.of(row.text()));
  }
}

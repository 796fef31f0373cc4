package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.List;

/** Why a whole CSV row is malformed, such as an unclosed quote or too many cells. */
public enum RowFault {
  BAD_BYTES,
  BAD_QUOTES,
  TOO_MANY_CELLS,
  NO_DELIMITER,
  /** See {@link SwallowedRows}. */
  SWALLOWED_ROWS;

  /** The fault of this row in words, with what to do about it. */
  public String describe(Row row, Table table) {
    List<String> names = table.names();
    String delimiter = Excerpt.of(table.dialect().delimiter());
    switch (this) {
      case BAD_BYTES:
        return String.format(
            "The bytes of %s are not %s. Set `encoding` to that of the file, such as windows-1252, UTF-16 or UTF-8.",
            row.excerpt(), table.options().charset().name());
      case BAD_QUOTES:
        return String.format(
            "A quoted cell in %s is never closed, or has text after its closing quote. Double each quote inside a cell, set `escape` if the file writes them as \\\", or set `quote` to \"\" if it quotes nothing. A cell with line breaks must be read from a file.",
            row.excerpt());
      case TOO_MANY_CELLS:
        return String.format(
            "The row has %s cells, but the table has %s columns: %s stands after column %s. Put quotes around a cell that holds %s, or set `delimiter` if that is not the one.",
            row.usedWidth(),
            names.size(),
            Excerpt.of(row.cell(row.usedWidth() - 1)),
            Excerpt.of(names.get(names.size() - 1)),
            delimiter);
      case NO_DELIMITER:
        return String.format(
            "The row %s has no %s, but the table has %s columns. Remove a note below the table, and put quotes around a cell that holds a line break.",
            row.excerpt(), delimiter, names.size());
      case SWALLOWED_ROWS:
        return String.format(
            "A quoted cell in %s runs over %s lines that are each a whole row. If the quotes are text, set `quote` to \"\"; if the cell does hold those lines, set `multiLine`.",
            row.excerpt(), row.text().lines().count());
    }
    throw new AssertionError(this);
  }
}

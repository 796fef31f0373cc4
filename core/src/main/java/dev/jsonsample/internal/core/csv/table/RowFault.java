package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.text.Excerpt;
import java.nio.charset.Charset;
import java.util.List;

/** Why a row is not one of its table. */
public enum RowFault {
  /** It has bad bytes or broken quotes. */
  DAMAGED {
    @Override
    public String describe(Row row, Table table) {
      return ofDamage(row, table.charset());
    }
  },

  TOO_MANY_CELLS {
    @Override
    public String describe(Row row, Table table) {
      List<String> names = table.names();
      return String.format(
          "The row has %s cells, but the table has %s columns: %s stands after column %s. Put"
              + " quotes around a cell that holds %s, or set `delimiter` if that is not the one.",
          row.usedWidth(),
          names.size(),
          Excerpt.of(row.cell(row.usedWidth() - 1)),
          Excerpt.of(names.get(names.size() - 1)),
          Excerpt.of(table.dialect().delimiter()));
    }
  },

  NO_DELIMITER {
    @Override
    public String describe(Row row, Table table) {
      return String.format(
          "The row %s has no %s, but the table has %s columns. Remove a note below the table, and"
              + " put quotes around a cell that holds a line break.",
          row.excerpt(), Excerpt.of(table.dialect().delimiter()), table.names().size());
    }
  },

  /** See {@link SwallowedRows}. */
  SWALLOWED_ROWS {
    @Override
    public String describe(Row row, Table table) {
      return String.format(
          "A quoted cell in %s runs over %s lines that are each a whole row. If the quotes are"
              + " text, set `quote` to \"\"; if the cell does hold those lines, set `multiLine`.",
          row.excerpt(), row.text().lines().count());
    }
  };

  /** The fault of this row in words, with what to do about it. */
  public abstract String describe(Row row, Table table);

  static String ofDamage(Row row, Charset charset) {
    if (row.damage() == Row.Damage.BAD_BYTES) {
      return String.format(
          "The bytes of %s are not %s. Set `encoding` to that of the file, such as windows-1252,"
              + " UTF-16 or UTF-8.",
          row.excerpt(), charset.name());
    }
    return String.format(
        "A quoted cell in %s is never closed, or has text after its closing quote. Double each"
            + " quote inside a cell, set `escape` if the file writes them as \\\", or set `quote` to \"\" if it quotes nothing. A cell with line breaks must be read from a file.",
        row.excerpt());
  }
}

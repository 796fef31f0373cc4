package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import java.util.function.Supplier;

/** Hears of all that a {@link RowDecoder} could not put in a column. The row has the position. */
public interface RowListener {
  /**
   * The row is not one of the table, as the message explains, which is made only on demand. Nothing
   * more is said of the row.
   */
  void malformed(Row row, Supplier<String> fault);

  /** The cell is not what its column's reader expects, so the column is left null. */
  void misfit(Row row, Field column, String cell, CellReader reader);

  /** A required column is null in this row. */
  void missing(Row row, Field column);

  /** The row has a value in a column of the file that the schema lacks. */
  default void unknown(Row row, String name, String cell) {}

  /** False spares decoding the cells that {@link #unknown} would be given. */
  default boolean wantsUnknown() {
    return true;
  }
}

package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;

/** Is told of each CSV row or cell that a {@link RowDecoder} could not put in the columns. */
public interface RowListener {
  /** The row as a whole does not fit the table. Its cells are then not reported. */
  void malformed(Row row, RowFault fault);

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

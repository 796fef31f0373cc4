package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;

/** Hears of all that a {@link RowDecoder} could not put in a column. The row has the position. */
public interface RowListener {
  /** The row is not one of the table, as the message explains. Nothing more is said of it. */
  void malformed(Row row, String fault);

  /** The cell is not what its column's reader expects, so the column is left null. */
  void misfit(Row row, Field column, String cell, CellReader reader);

  /** A required column is null in this row. */
  void missing(Row row, Field column);

  /** The row has a value in a column of the file that the schema lacks. */
  default void unknown(Row row, String name, String cell) {}
}

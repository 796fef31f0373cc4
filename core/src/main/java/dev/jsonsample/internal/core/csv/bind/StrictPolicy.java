package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.function.Supplier;

/** The default read, and FAILFAST: the first fault ends the job. */
final class StrictPolicy implements BadRowPolicy {
  private static final String WAYS_TO_READ_ON = "rescuing() or the option `mode`";

  private final Table table;
  private final String origin;

  /** Fails at once if the header lacks a column, whether or not the query reads that one. */
  StrictPolicy(TableBinding binding, String origin) {
    this.table = binding.table;
    this.origin = origin;
    Row header = table.header();
    String fault = binding.headerFault();
    if (header != null && fault != null) {
      throw failure(header, fault);
    }
  }

  @Override
  public void malformed(Row row, Supplier<String> fault) {
    boolean needsRescuing = table.check(row) == RowFault.SWALLOWED_ROWS;
    throw failure(row, fault.get(), needsRescuing ? "rescuing()" : WAYS_TO_READ_ON);
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    throw failure(
        row,
        String.format(
            "In column %s, expected %s but found %s. %s",
            Excerpt.of(column.key()), reader, Excerpt.of(cell), reader.remedy(cell)));
  }

  @Override
  public void missing(Row row, Field column) {
    throw failure(
        row,
        "Column "
            + Excerpt.of(column.key())
            + " is required, but has no value. Fill it in, or take `required` off its hint.");
  }

  private ReadException failure(Row row, String problem) {
    return failure(row, problem, WAYS_TO_READ_ON);
  }

  private ReadException failure(Row row, String problem, String waysToReadOn) {
    return new ReadException(
        String.format(
            "%s, %s: %s To read on instead, use %s.",
            origin, row.position(), problem, waysToReadOn));
  }
}

package dev.jsonsample.internal.csv.source;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.rules.csv.Excerpt;
import dev.jsonsample.internal.rules.csv.bind.Binding;
import dev.jsonsample.internal.rules.csv.cell.CellReader;
import dev.jsonsample.internal.rules.csv.text.Row;
import dev.jsonsample.internal.rules.schema.Field;

/** The default read, and FAILFAST: the first fault ends the job. */
final class Failing implements BadRowPolicy {
  private final String origin;

  /** Fails at once if the header lacks a column, whether or not the query reads that one. */
  Failing(Binding binding, String origin) {
    this.origin = origin;
    Row header = binding.table().header();
    String fault = binding.headerFault();
    if (header != null && fault != null) {
      throw failure(header, fault);
    }
  }

  @Override
  public void malformed(Row row, String fault) {
    throw failure(row, fault);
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

  private BadRecordException failure(Row row, String problem) {
    return new BadRecordException(
        String.format(
            "%s, %s: %s To read on instead, use rescuing() or the option `mode`.",
            origin, row.position(), problem));
  }
}

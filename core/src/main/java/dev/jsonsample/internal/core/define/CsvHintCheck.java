package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.bind.RowDecoder;
import dev.jsonsample.internal.core.csv.bind.RowListener;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Reads the hinted columns of CSV samples with the run-time decoder, so that a hint which compiles
 * also reads its sample. It reports the first cell that contradicts each hint.
 */
final class CsvHintCheck implements RowListener {
  private final String sample;
  private final TableBinding binding;
  private final HintNode hints;
  private final Diagnostics report;

  private CsvHintCheck(String sample, TableBinding binding, HintNode hints, Diagnostics report) {
    this.sample = sample;
    this.binding = binding;
    this.hints = hints;
    this.report = report;
  }

  static void run(SampleTable table, List<Field> columns, HintNode hints, Diagnostics report) {
    int[] hinted =
        IntStream.range(0, columns.size())
            .filter(i -> hints.field(columns.get(i).key()) != null)
            .toArray();
    if (hinted.length == 0) {
      return;
    }
    table.read(
        reader -> {
          TableBinding binding = new TableBinding(columns, reader.table());
          CsvHintCheck check = new CsvHintCheck(table.sample.name, binding, hints, report);
          RowDecoder decoder = new RowDecoder(binding, hinted, check);
          for (Row row = reader.next(); row != null; row = reader.next()) {
            decoder.decode(row);
            for (int column : hinted) {
              check.checkYear(row, columns.get(column));
            }
          }
        });
  }

  private void checkYear(Row row, Field column) {
    HintNode hint = Objects.requireNonNull(hints.field(column.key()));
    if (hint.twoDigitYears != null && binding.positionOf(column) != HeaderNames.ABSENT) {
      HintFormats.checkYear(hint, row.cell(binding.positionOf(column)), report);
    }
  }

  @Override
  public void malformed(Row row, RowFault fault) {
    throw new IllegalStateException("inference refuses such a row first: " + fault);
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    HintNode hint = Objects.requireNonNull(hints.field(column.key()));
    if (hint.markContradicted()) {
      String remedy = reader.remedy(cell).replaceFirst("\\.$", "");
      remedy += WildcardHints.adviceToOverride(hint, hint.path);
      Location at = locationOf(column, row);
      report.add(Problem.HINT_CONTRADICTED, hint, at, Excerpt.of(cell), reader.toString(), remedy);
    }
  }

  @Override
  public void missing(Row row, Field column) {
    HintNode hint = Objects.requireNonNull(hints.field(column.key()));
    if (hint.markContradicted()) {
      boolean absent = binding.positionOf(column) == HeaderNames.ABSENT;
      String reason = absent ? "this sample has no such column" : "is empty";
      report.add(Problem.REQUIRED_MISSING, hint, locationOf(column, row), reason);
    }
  }

  private Location locationOf(Field column, Row row) {
    return SampleColumn.locationOf(sample, row.line(), Math.max(binding.positionOf(column), 0));
  }
}

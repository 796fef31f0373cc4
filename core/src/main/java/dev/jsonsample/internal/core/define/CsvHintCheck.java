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
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads the hinted columns of the samples with the reader's own decoder, so that a hint which
 * compiles also reads its sample. It reports the first cell that contradicts each hint.
 */
final class CsvHintCheck {
  private final List<Field> columns;
  private final HintNode hints;
  private final Diagnostics report;
  private final int[] checked;
  private final Set<String> contradicted = new HashSet<>();

  CsvHintCheck(List<Field> columns, HintNode hints, Diagnostics report) {
    this.columns = columns;
    this.hints = hints;
    this.report = report;
    this.checked =
        IntStream.range(0, columns.size())
            .filter(i -> hints.field(columns.get(i).key()) != null)
            .toArray();
  }

  void run(SampleTable table) {
    if (checked.length == 0) {
      return;
    }
    table.read(
        reader -> {
          TableBinding binding = new TableBinding(columns, reader.table());
          MisfitReporter listener = new MisfitReporter(table, binding);
          RowDecoder decoder = new RowDecoder(binding, checked, listener);
          for (Row row = reader.next(); row != null; row = reader.next()) {
            decoder.decode(row);
          }
        });
  }

  private HintNode hintOf(Field column) {
    return Objects.requireNonNull(hints.field(column.key()));
  }

  private final class MisfitReporter implements RowListener {
    private final String sample;
    private final TableBinding binding;

    MisfitReporter(SampleTable table, TableBinding binding) {
      this.sample = table.sample.name();
      this.binding = binding;
    }

    @Override
    public void malformed(Row row, RowFault fault) {
      throw new IllegalStateException("inference refuses such a row first: " + fault);
    }

    @Override
    public void misfit(Row row, Field column, String cell, CellReader reader) {
      String remedy = reader.remedy(cell);
      contradict(
          row,
          column,
          cell,
          reader.toString(),
          remedy.substring(0, remedy.length() - ".".length()));
    }

    private void contradict(Row row, Field column, String cell, String expected, String remedy) {
      if (contradicted.add(column.key())) {
        HintNode hint = hintOf(column);
        report.add(
            Problem.HINT_CONTRADICTED,
            hint.anchor(),
            hint.path(),
            locationOf(column, row),
            Excerpt.of(cell),
            expected,
            remedy);
      }
    }

    @Override
    public void missing(Row row, Field column) {
      if (contradicted.add(column.key())) {
        HintNode hint = hintOf(column);
        boolean absent = binding.positionOf(column) == HeaderNames.ABSENT;
        report.add(
            Problem.REQUIRED_MISSING,
            hint.anchor(),
            hint.path(),
            locationOf(column, row),
            absent ? "this sample has no such column" : "is empty");
      }
    }

    private Location locationOf(Field column, Row row) {
      return SampleColumn.locationOf(sample, row.line(), Math.max(binding.positionOf(column), 0));
    }
  }
}

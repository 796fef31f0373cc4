package dev.jsonsample.internal.core.stats;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds the rows of one CSV file to the {@link FieldStats} of their schema. */
public final class CsvStatsReader {
  private final FieldStats column;
  private final int position;
  private final boolean hintedNumber;
  private final String currency;

  /** Whether the column has text, after which no cell can change what inference makes of it. */
  private boolean settled;

  private CsvStatsReader(FieldStats column, int position, SampleSchema schema) {
    this.column = column;
    this.position = position;
    this.hintedNumber =
        column.node.type().isNumeric() && schema.hintedPaths.contains(column.node.path());
    this.currency = column.node.rules().get(FieldRule.CURRENCY);
  }

  /** Finds the table of a file that has given this schema, as inference found it. */
  public static TableReader open(InputStream file, SampleSchema schema) throws IOException {
    Map<String, String> options = new HashMap<>(schema.readOptions);
    options.put(Options.MULTI_LINE, "true");
    return TableReader.of(file, new CsvOptions(options), List.of());
  }

  static void read(InputStream file, SampleSchema schema, FieldStats record) throws IOException {
    TableReader rows = open(file, schema);
    int[] positions =
        HeaderNames.match(TableBinding.namesOf(schema.record.fields()), rows.table().names());
    List<CsvStatsReader> columns = new ArrayList<>();
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] != HeaderNames.ABSENT) {
        columns.add(new CsvStatsReader(record.children.get(i), positions[i], schema));
      }
    }
    CsvOptions options = rows.table().options();
    Set<String> nullValues = options.nullValues();
    for (Row row = rows.next(); row != null; row = rows.next()) {
      record.present++;
      record.notNull++;
      for (CsvStatsReader column : columns) {
        column.add(row, nullValues, options.keepEmptyText(), record.present);
      }
    }
  }

  private void add(Row row, Set<String> nullValues, boolean keepEmptyText, long number) {
    column.present++;
    String cell = row.cell(position);
    boolean isEmptyText =
        cell.isEmpty()
            && keepEmptyText
            && row.isQuoted(position)
            && column.node.type() == Scalar.STRING;
    if (!isEmptyText && (cell.isBlank() || nullValues.contains(cell))) {
      return;
    }
    column.notNull++;
    if (column.isGuessing()) {
      column.guessFrom(cell);
    }
    if (!currency.isEmpty() && cell.contains(currency)) {
      column.currencyIsLast =
          cell.substring(0, cell.indexOf(currency)).chars().anyMatch(Character::isDigit);
    }
    if (!settled) {
      String text = hintedNumber ? Amounts.toNumber(cell, currency) : cell;
      settled =
          column.cells.add(text, () -> new Location("", number, 1)) == CellKind.TEXT
              && !StyledNumber.isNumber(text.trim());
    }
  }
}

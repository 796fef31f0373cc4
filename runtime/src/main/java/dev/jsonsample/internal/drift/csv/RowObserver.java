package dev.jsonsample.internal.drift.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowDecoder;
import dev.jsonsample.internal.core.csv.bind.RowListener;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Notes in a summary how the rows of one split differ from the schema. */
final class RowObserver implements RowListener {
  private final Expectation expectation;
  private final List<Field> columns;
  private final Table table;
  private final Summary summary;
  private final String file;
  private final boolean countsLines;
  private final Set<String> nullValues;
  private final TableBinding binding;
  private final RowDecoder decoder;
  private final Map<String, Site> sites = new HashMap<>();
  private final int[] untypedColumns;

  private final Map<String, Cells> misfits = new HashMap<>();
  private final Map<String, Cells> untyped = new HashMap<>();
  private final Map<String, Cells> unknown = new HashMap<>();
  private boolean rowIsMalformed;

  RowObserver(
      Expectation expectation,
      List<Field> columns,
      Table table,
      CsvOptions options,
      Summary summary,
      String file,
      Example.Unit unit) {
    this.expectation = expectation;
    this.columns = columns;
    this.table = table;
    this.summary = summary;
    this.file = file;
    this.countsLines = unit == Example.Unit.LINE;
    this.nullValues = options.nullValues();
    this.binding = new TableBinding(columns, table, options);
    this.decoder = new RowDecoder(binding, this);
    expectation.root().children().forEach(site -> sites.put(site.path().key(), site));
    this.untypedColumns =
        IntStream.range(0, columns.size())
            .filter(i -> siteOf(columns.get(i).key()).isUntyped())
            .toArray();
  }

  void observe(Row row) {
    summary.countRecord();
    rowIsMalformed = false;
    @Nullable Object[] values = decoder.decode(row);
    for (int column : untypedColumns) {
      Object cell = values[column];
      if (cell != null && !rowIsMalformed) {
        add(untyped, columns.get(column).key(), cell.toString(), row);
      }
    }
  }

  @Override
  public void malformed(Row row, String fault) {
    rowIsMalformed = true;
    summary.tally(Topic.MALFORMED, expectation.root(), 1, () -> example(row, fault));
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    add(misfits, column.key(), cell, row);
  }

  @Override
  public void missing(Row row, Field column) {
    summary.tally(Topic.MISSING, siteOf(column.key()), 1, () -> example(row, "no value"));
  }

  @Override
  public void unknown(Row row, String name, String cell) {
    add(unknown, name, cell, row);
  }

  private void add(Map<String, Cells> byColumn, String column, String cell, Row row) {
    if (cell.isBlank() || nullValues.contains(cell)) {
      return;
    }
    Cells cells = byColumn.get(column);
    if (cells == null) {
      cells = new Cells(expectation.infersTemporal());
      byColumn.put(column, cells);
    }
    cells.add(cell, positionOf(row));
  }

  /** Moves what has gathered to the summary, with what the header alone tells. */
  void finish() {
    misfits.forEach((key, cells) -> cells.addTo(summary.at(Topic.MISFIT, siteOf(key)), file));
    untyped.forEach((key, cells) -> cells.addTo(summary.at(Topic.UNTYPED, siteOf(key)), file));
    Row header = table.header();
    if (header == null && table.firstRows().isEmpty()) {
      return; // An empty file lacks nothing.
    }
    Row top = header == null ? table.firstRows().get(0) : header;
    summary.tally(
        Topic.DELIMITER, expectation.root(), 1, () -> example(top, table.dialect().delimiter()));
    binding.unknownColumns().forEach(name -> addNewColumn(name, top));
    int[] positions = HeaderNames.match(TableBinding.namesOf(columns), table.names());
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] != HeaderNames.ABSENT) {
        summary.meet(siteOf(columns.get(i).key()));
      }
    }
    for (Field column : binding.absentColumns()) {
      // The decoder reports a required one row by row, and no sample can make that optional.
      if (!column.required()) {
        summary.tally(
            Topic.MISSING_COLUMN,
            siteOf(column.key()),
            summary.records(),
            () -> example(top, Example.shorten(top.text())));
      }
    }
  }

  /** Delimiters at the end of each line make columns with no name and no value, which are none. */
  private void addNewColumn(String name, Row top) {
    Cells cells = unknown.get(name);
    if (expectation.isInFolderNames(name) || (cells == null && name.matches("_c\\d+"))) {
      return;
    }
    Values newColumns = summary.at(Topic.NEW_KEYS, expectation.root());
    newColumns.witness(Values.NULL, example(top, Example.shorten(top.text())));
    Values values = newColumns.field(name);
    values.witness(Values.NULL, example(top, ""));
    if (cells != null) {
      cells.addTo(values, file);
      newColumns.addCount(cells.count());
    }
  }

  private Example example(Row row, String text) {
    return new Example(file, 0, positionOf(row), text);
  }

  private long positionOf(Row row) {
    return countsLines ? row.line() : row.offset();
  }

  private Site siteOf(String column) {
    return Objects.requireNonNull(sites.get(column));
  }
}

package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowDecoder;
import dev.jsonsample.internal.core.csv.bind.RowListener;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Records in a {@link DriftSummary} how the CSV rows of one split differ from the schema. */
public final class CsvSummarizer implements RowListener {
  private final ExpectedSchema schema;
  private final List<Field> columns;
  private final Table table;
  private final DriftSummary summary;
  private final Function<Row, Location> locations;
  private final Set<String> nullValues;
  private final TableBinding binding;
  private final RowDecoder decoder;
  private final int[] untypedColumns;

  private final Map<String, ColumnProfile> misfits = new HashMap<>();
  private final Map<String, ColumnProfile> untyped = new HashMap<>();
  private final Map<String, ColumnProfile> unknown = new HashMap<>();
  private boolean rowIsMalformed;

  public CsvSummarizer(
      ExpectedSchema schema, Table table, CsvOptions options, DriftSummary summary, String file) {
    this(schema, table, options, summary, row -> locationIn(file, row, options));
  }

  private CsvSummarizer(
      ExpectedSchema schema,
      Table table,
      CsvOptions options,
      DriftSummary summary,
      Function<Row, Location> locations) {
    this.schema = schema;
    this.columns = schema.fieldsInFiles();
    this.table = table;
    this.summary = summary;
    this.locations = locations;
    this.nullValues = options.nullValues();
    this.binding = new TableBinding(columns, table);
    this.decoder = new RowDecoder(binding, this);
    Set<FieldPath> untypedPaths = schema.untypedTypes().keySet();
    this.untypedColumns =
        IntStream.range(0, columns.size())
            .filter(i -> untypedPaths.contains(pathOf(columns.get(i).key())))
            .toArray();
  }

  /** Adds values that are each a line, under the layout that the Dataset's head shows. */
  public static void summarizeLines(
      ExpectedSchema schema,
      CsvOptions options,
      List<String> head,
      String name,
      Iterator<String> lines,
      DriftSummary summary)
      throws IOException {
    long[] taken = {0};
    Iterator<String> counted =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return lines.hasNext();
          }

          @Override
          public String next() {
            taken[0]++;
            return lines.next();
          }
        };
    TableReader reader =
        TableReader.ofElements(
            head, counted, options, TableBinding.namesOf(schema.fieldsInFiles()));
    // Only the rows of the head know their lines.
    Function<Row, Location> locations =
        row -> new Location(name, row.line() == Row.UNKNOWN ? taken[0] : row.line(), 1);
    CsvSummarizer summarizer =
        new CsvSummarizer(schema, reader.table(), options, summary, locations);
    for (Row row = reader.next(); row != null; row = reader.next()) {
      summarizer.observe(row);
    }
    summarizer.finish();
  }

  public void observe(Row row) {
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
  public void malformed(Row row, RowFault fault) {
    rowIsMalformed = true;
    summary.count(
        Topic.MALFORMED, FieldPath.ROOT, 1, () -> example(row, fault.describe(row, table)));
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    add(misfits, column.key(), cell, row);
  }

  @Override
  public void missing(Row row, Field column) {
    summary.count(Topic.MISSING, pathOf(column.key()), 1, () -> example(row, "no value"));
  }

  @Override
  public void unknown(Row row, String name, String cell) {
    add(unknown, name, cell, row);
  }

  private void add(Map<String, ColumnProfile> byColumn, String column, String cell, Row row) {
    if (!cell.isBlank() && !nullValues.contains(cell)) {
      byColumn
          .computeIfAbsent(column, unused -> new ColumnProfile(schema.infersTemporal()))
          .add(cell, () -> locations.apply(row));
    }
  }

  /** Adds the cells that have gathered, and what the header alone tells. Call it once, last. */
  public void finish() {
    misfits.forEach(
        (key, cells) -> summary.profile(Topic.MISFIT, pathOf(key)).merge(cells.values()));
    untyped.forEach(
        (key, cells) -> summary.profile(Topic.UNTYPED, pathOf(key)).merge(cells.values()));
    Row header = table.header();
    if (header == null && table.firstRows().isEmpty()) {
      return; // An empty file lacks nothing.
    }
    Row top = header == null ? table.firstRows().get(0) : header;
    summary.count(
        Topic.DELIMITER, FieldPath.ROOT, 1, () -> example(top, table.dialect().delimiter()));
    binding.unknownColumns().forEach(name -> addNewColumn(name, top));
    int[] positions = HeaderNames.match(TableBinding.namesOf(columns), table.names());
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] != HeaderNames.ABSENT) {
        summary.markSeen(pathOf(columns.get(i).key()));
      }
    }
    for (Field column : binding.absentColumns()) {
      // The decoder reports a required one row by row, and no sample can make that optional.
      if (!column.required()) {
        summary.count(
            Topic.MISSING_COLUMN, pathOf(column.key()), summary.records(), () -> excerpt(top));
      }
    }
  }

  private void addNewColumn(String name, Row top) {
    ColumnProfile cells = unknown.get(name);
    // Delimiters at the end of each line give columns with no name and no value. They do not count.
    if (schema.isPartitionColumn(pathOf(name)) || (cells == null && name.matches("_c\\d+"))) {
      return;
    }
    ValueProfile newColumns = summary.profile(Topic.NEW_KEYS, FieldPath.ROOT);
    newColumns.add(Kind.NULL, excerpt(top));
    ValueProfile values = DriftSummary.field(newColumns, name);
    values.add(Kind.NULL, example(top, ""));
    if (cells != null) {
      values.merge(cells.values());
      newColumns.addCount(cells.values().count());
    }
  }

  private ValueExample excerpt(Row row) {
    return example(row, Excerpt.shorten(row.text()));
  }

  private ValueExample example(Row row, String text) {
    return new ValueExample(locations.apply(row), text);
  }

  /** A file that cannot be split has no byte offsets, but then its one task knows every line. */
  private static Location locationIn(String file, Row row, CsvOptions options) {
    return options.hasByteOffsets()
        ? Location.ofByte(file, 0, row.offset())
        : new Location(file, row.line(), 1);
  }

  private static FieldPath pathOf(String column) {
    return FieldPath.ROOT.child(column);
  }
}

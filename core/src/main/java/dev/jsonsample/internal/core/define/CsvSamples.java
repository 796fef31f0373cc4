package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.encode.CsvEncoder;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Infers the columns of a {@code @CsvSample}, and checks its cells against its hints. */
final class CsvSamples {
  /** Keeps a file with no line ends from filling the compiler's heap. */
  private static final int MAX_ROW_BYTES = 8 << 20;

  private final SampleSchema schema;
  private final HintNode hints;
  private final Diagnostics report;
  private final List<TableProfile> tables = new ArrayList<>();
  private final List<MergedColumn> columns = new ArrayList<>();

  CsvSamples(SampleSchema schema, HintNode hints, Diagnostics report) {
    this.schema = schema;
    this.hints = hints;
    this.report = report;
  }

  /** Fills in the schema. */
  void infer(List<Sample> samples) {
    schema.readOptions.putAll(schema.request.csvOptions);
    CsvOptions options = optionsForSamples(schema.readOptions);
    List<SampleTable> withColumns = new ArrayList<>();
    // By name, so that the order in which they are listed changes nothing.
    samples.stream()
        .sorted(comparing(sample -> sample.name))
        .map(sample -> new SampleTable(sample, options, hints, report))
        .forEachOrdered(table -> report.attempt(() -> read(table, withColumns)));
    conclude(options);
    if (!schema.isTrial && !report.hasErrors()) {
      withColumns.forEach(table -> CsvHintCheck.run(table, schema.record.fields(), hints, report));
    }
  }

  /** Fills in the schema from tables that were read elsewhere, with no hints. */
  void inferFromProfiles(List<TableProfile> profiles) {
    schema.readOptions.putAll(schema.request.csvOptions);
    profiles.forEach(this::merge);
    conclude(new CsvOptions(schema.readOptions));
  }

  private void conclude(CsvOptions options) {
    addHintedColumns();
    List<Field> fields = new ArrayList<>();
    for (MergedColumn column : columns) {
      fields.add(column.toField(tables.size(), report));
      if (column.kinds.isEmpty()) {
        schema.untypedPaths.add(column.path);
      }
    }
    if (options.delimiter() == null
        && !tables.isEmpty()
        && !tables.get(0).delimiter().equals(",")) {
      schema.writeOptions.put(CsvEncoder.SAMPLE_DELIMITER, tables.get(0).delimiter());
    }
    schema.record = new Struct(fields);
    schema.inDataOrder = true;
  }

  private void read(SampleTable table, List<SampleTable> withColumns) {
    if (merge(table.profile(schema.request.inferTemporal))) {
      withColumns.add(table);
      if (table.needsMultiLine) {
        // A sample must read under its own schema.
        schema.readOptions.put(Options.MULTI_LINE, "true");
      }
    }
  }

  /** Matches a table's columns to the earlier ones as the reader would. False if it has none. */
  private boolean merge(TableProfile table) {
    List<SampleColumn> found = table.finish(hints);
    if (found.isEmpty()) {
      return false;
    }
    tables.add(table);
    int[] positions =
        HeaderNames.match(
            found.stream().map(each -> each.name).collect(toList()),
            columns.stream().map(column -> column.path.key()).collect(toList()));
    for (int i = 0; i < positions.length; i++) {
      SampleColumn next = found.get(i);
      MergedColumn column =
          positions[i] == HeaderNames.ABSENT ? append(next.name) : columns.get(positions[i]);
      column.add(next);
    }
    return true;
  }

  private void addHintedColumns() {
    Set<FieldPath> inSamples = columns.stream().map(column -> column.path).collect(toSet());
    for (HintNode hint : hints.fields()) {
      if (hint.added && !inSamples.contains(hint.path)) {
        append(hint.path.key());
      }
    }
  }

  private MergedColumn append(String name) {
    MergedColumn column = new MergedColumn(name, hints.field(name));
    columns.add(column);
    return column;
  }

  private static CsvOptions optionsForSamples(Map<String, String> readOptions) {
    // One at a time, so that the error can point at its attribute, which has the option's name.
    for (Map.Entry<String, String> option : readOptions.entrySet()) {
      try {
        CsvOptions unused = new CsvOptions(Map.ofEntries(option));
      } catch (IllegalArgumentException e) {
        throw new Refusal(
            Problem.CSV_ATTRIBUTE, Anchor.of(option.getKey()), String.valueOf(e.getMessage()));
      }
    }
    Map<String, String> options = new HashMap<>(readOptions);
    options.put(Options.MULTI_LINE, "true");
    options.put(Options.MAX_RECORD_BYTES, String.valueOf(MAX_ROW_BYTES));
    return new CsvOptions(options);
  }
}

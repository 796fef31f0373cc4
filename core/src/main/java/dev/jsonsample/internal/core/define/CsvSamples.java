package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;

/** Infers the columns of a {@code @CsvSample}, and checks its cells against its hints. */
final class CsvSamples {
  /** Keeps a file with no line ends from filling the compiler's heap. */
  private static final int MAX_ROW_BYTES = 8 << 20;

  private final HintNode hints;
  private final List<MergedColumn> columns = new ArrayList<>();

  private CsvSamples(HintNode hints) {
    this.hints = hints;
  }

  static Inferred infer(
      SampleRequest request, List<Sample> samples, HintNode hints, Diagnostics report) {
    SortedMap<String, String> readOptions = Objects.requireNonNull(request.csv).readOptions();
    CsvOptions options = optionsForSamples(readOptions);
    CsvSamples merged = new CsvSamples(hints);
    List<SampleTable> tables = new ArrayList<>();
    // By name, so that the order in which they are listed changes nothing.
    for (Sample sample : samples.stream().sorted(comparing(Sample::name)).collect(toList())) {
      SampleTable table = new SampleTable(sample, options);
      report.attempt(
          () -> {
            if (merged.add(table.columns(request.inferTemporal, hints, report))) {
              tables.add(table);
            }
          });
    }
    merged.addHintedColumns();
    if (tables.stream().anyMatch(table -> table.needsMultiLine)) {
      readOptions.put(CsvOptions.MULTI_LINE, "true"); // A sample must read under its own schema.
    }

    List<Field> fields = new ArrayList<>();
    Set<FieldPath> untyped = new HashSet<>();
    for (MergedColumn column : merged.columns) {
      fields.add(column.toField(tables.size(), report));
      if (column.isUntyped()) {
        untyped.add(column.path());
      }
    }
    if (!report.hasErrors()) {
      CsvHintCheck check = new CsvHintCheck(fields, hints, report);
      tables.forEach(check::run);
    }
    return new Inferred(new Struct(fields), untyped, Set.of(), Set.of(), readOptions, true);
  }

  /** Merges the columns of one more sample, as the reader would bind them. False if it has none. */
  private boolean add(List<SampleColumn> shown) {
    int[] positions =
        HeaderNames.match(
            shown.stream().map(each -> each.name).collect(toList()),
            columns.stream().map(column -> column.path().key()).collect(toList()));
    for (int i = 0; i < positions.length; i++) {
      SampleColumn next = shown.get(i);
      MergedColumn column =
          positions[i] == HeaderNames.ABSENT ? append(next.name) : columns.get(positions[i]);
      column.add(next);
    }
    return !shown.isEmpty();
  }

  private void addHintedColumns() {
    Set<FieldPath> shown =
        new HashSet<>(columns.stream().map(MergedColumn::path).collect(toList()));
    for (HintNode hint : hints.fields()) {
      if (hint.added() && !shown.contains(hint.path())) {
        append(hint.path().key());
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
    readOptions.forEach(
        (name, value) -> {
          try {
            CsvOptions unused = new CsvOptions(Map.of(name, value));
          } catch (IllegalArgumentException e) {
            throw new Refusal(
                Problem.CSV_ATTRIBUTE, Anchor.of(name), String.valueOf(e.getMessage()));
          }
        });
    Map<String, String> options = new HashMap<>(readOptions);
    options.put(CsvOptions.MULTI_LINE, "true");
    options.put(CsvOptions.MAX_RECORD_BYTES, String.valueOf(MAX_ROW_BYTES));
    return new CsvOptions(options);
  }
}

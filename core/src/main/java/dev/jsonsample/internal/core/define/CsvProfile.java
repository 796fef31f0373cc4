package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.bind.RowProblems;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.LongPredicate;

/**
 * The {@link DataProfile} of CSV. So that it does not grow with the number of files, all that have
 * the same header and delimiter count as one sample.
 */
public final class CsvProfile implements DataProfile<CsvProfile> {
  private static final long serialVersionUID = 1;

  private final HashMap<List<String>, TableProfile> tables = new HashMap<>();
  private final HashSet<String> names = new HashSet<>();

  /** The earliest row that draws each warning. */
  private final EnumMap<Problem, ValueExample> warnings = new EnumMap<>(Problem.class);

  private long records;
  private long damaged;

  /**
   * Adds rows of a table: all, or those of one split.
   *
   * @param endsFile whether no split follows
   * @param goesOn is asked after each row, with the number of bytes that have been read
   * @throws ReadException at a malformed row that the mode does not tolerate, or past a limit
   */
  public void scan(
      SchemaSettings settings,
      String file,
      Table table,
      RowSupplier rows,
      boolean endsFile,
      LongPredicate goesOn)
      throws IOException {
    Mode mode = Mode.of(settings.options());
    BiConsumer<Problem, Row> warn =
        (problem, row) -> warn(problem, new ValueExample(locate(file, row), row.excerpt()));
    TableProfile profile = newProfile(file, table, settings);
    TableProfile.checkTop(table, warn);
    Row last = null;
    long bytes = 0;
    try {
      for (Row row; (row = rows.next()) != null; last = row) {
        String fault = table.faultOf(row);
        if (fault == null) {
          profile.add(row);
          records++;
        } else if (mode.fails()) {
          throw new ReadException(new RowProblems(file, mode).ofRow(row, fault));
        } else {
          damaged++;
        }
        bytes += row.length() + 1;
        if (!goesOn.test(bytes)) {
          return;
        }
      }
      TableProfile.checkEnd(endsFile ? last : null, warn);
    } finally {
      add(profile); // Under ignoreCorruptFiles, the rows before a failure are read.
    }
  }

  private static TableProfile newProfile(String file, Table table, SchemaSettings settings) {
    try {
      return new TableProfile(
          file, Anchor.ANNOTATION, table, name -> null, settings.infersTemporal());
    } catch (Refusal tooWide) {
      throw tooWide.inData();
    }
  }

  private static Location locate(String file, Row row) {
    return SampleColumn.locationOf(file, row, 0);
  }

  private void warn(Problem problem, ValueExample row) {
    warnings.merge(problem, row, BinaryOperator.minBy(ValueExample.ORDER));
  }

  private void add(TableProfile table) {
    names.addAll(table.names());
    try {
      TableProfile.checkWidth(names.size(), table.file, Anchor.ANNOTATION);
    } catch (Refusal tooWide) {
      throw tooWide.inData();
    }
    tables.merge(table.header(), table, TableProfile::merge);
  }

  @Override
  public CsvProfile merge(CsvProfile other) {
    other.tables.values().forEach(this::add);
    other.warnings.forEach(this::warn);
    records += other.records;
    damaged += other.damaged;
    return this;
  }

  @Override
  public long records() {
    return records;
  }

  @Override
  public long damaged() {
    return damaged;
  }

  @Override
  public Optional<ResolvedSchema> toSchema(
      SchemaSettings settings, String name, Diagnostics report) {
    warnings.forEach((problem, row) -> report.warn(problem, row.location(), row.text()));
    List<TableProfile> byName =
        tables.values().stream().sorted(comparing(table -> table.file)).collect(toList());
    return ResolvedSchema.ofProfile(
        settings,
        name,
        (schema, hints, found) -> new CsvSamples(schema, hints, found).inferFromProfiles(byName),
        report);
  }
}

package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.infer.FileStyle;
import dev.jsonsample.internal.core.drift.DriftResult.FileOpener;
import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Turns the {@link DriftSummary} of CSV files into drift findings with inferred types, and chooses
 * the cells of a new sample that covers them. The cells of one column can settle the number style
 * of another, so the types are inferred from that sample.
 */
public final class CsvAnalysis {

  private final ExpectedSchema schema;
  private final DriftSummary summary;
  private final ReportBuilder report;
  private final CsvOptions options;
  private final CsvSampleWriter sample;
  private final FileStyle styles;

  private CsvAnalysis(ExpectedSchema schema, DriftSummary summary, CsvOptions options) {
    this.schema = schema;
    this.summary = summary;
    this.report = new ReportBuilder(schema, summary);
    this.options = options;
    String detected =
        summary
            .find(Topic.DELIMITER, FieldPath.ROOT)
            .map(found -> found.firstExample().text())
            .orElse(",");
    String delimiter = Objects.requireNonNullElse(options.delimiter(), detected);
    this.sample = new CsvSampleWriter(options, delimiter);
    this.styles = new FileStyle(profilesOfSample(), delimiter);
  }

  /** The findings, and a sample that will be read under the annotation's options. */
  public static DriftResult run(
      ExpectedSchema schema, DriftSummary summary, Map<String, String> options, FileOpener files) {
    CsvAnalysis analysis = new CsvAnalysis(schema, summary, new CsvOptions(options));
    schema.root().children().forEach(analysis::column);
    summary.find(Topic.NEW_KEYS, FieldPath.ROOT).ifPresent(analysis::newColumns);
    return new DriftResult(analysis.report, analysis.sample::bytes, files, /* transcoded= */ false);
  }

  private List<ColumnProfile> profilesOfSample() {
    List<ValueProfile> columns = new ArrayList<>();
    for (SchemaNode column : schema.root().children()) {
      if (!schema.isHinted(column)) {
        summary.find(Topic.MISFIT, column.path()).ifPresent(columns::add);
        summary.find(Topic.UNTYPED, column.path()).ifPresent(columns::add);
      }
    }
    summary
        .find(Topic.NEW_KEYS, FieldPath.ROOT)
        .ifPresent(added -> columns.addAll(added.fields().values()));
    return columns.stream().map(ColumnProfile::of).collect(Collectors.toList());
  }

  /** The sample has every column that the data has, since one that it lacks becomes optional. */
  private void column(SchemaNode column) {
    List<String> cells = List.of();
    ValueProfile misfits = summary.find(Topic.MISFIT, column.path()).orElse(null);
    if (misfits != null) {
      Set<CellKind> inSamples = Set.of(CellKind.giving(column.type()));
      CellReader reader = CellReader.of(Objects.requireNonNull(column.field()), options);
      String remedy = reader.remedy(misfits.firstExample().text());
      if (report.misfit(column, misfits, typeOf(misfits, inSamples), remedy)) {
        cells = ColumnProfile.of(misfits).decidingCells();
      }
    }
    ValueProfile untyped = summary.find(Topic.UNTYPED, column.path()).orElse(null);
    if (untyped != null) {
      report.untyped(column, untyped, typeOf(untyped, Set.of()));
      cells = ColumnProfile.of(untyped).decidingCells();
    }
    if (summary.find(Topic.MISSING_COLUMN, column.path()).isEmpty()) {
      String filler = column.isRequired() ? Placeholders.textFor(column, schema) : "";
      sample.addColumn(column.path().key(), cells, filler);
    }
  }

  private void newColumns(ValueProfile columns) {
    if (columns.isMap()) {
      report.dataKeys(schema.root(), columns);
    }
    columns
        .fields()
        .forEach(
            (name, values) -> {
              report.newField(schema.root(), name, values, typeOf(values, Set.of()));
              sample.addColumn(name, ColumnProfile.of(values).decidingCells(), "");
            });
  }

  private Scalar typeOf(ValueProfile values, Set<CellKind> inOtherSamples) {
    ColumnProfile profile = ColumnProfile.of(values);
    NumberStyle style = styles.of(profile);
    Set<CellKind> kinds = EnumSet.noneOf(CellKind.class);
    kinds.addAll(inOtherSamples);
    kinds.addAll(profile.kinds(Objects.requireNonNullElse(style, NumberStyle.POINT)).keySet());
    return style == null ? Scalar.STRING : CellKind.typeOf(kinds);
  }
}

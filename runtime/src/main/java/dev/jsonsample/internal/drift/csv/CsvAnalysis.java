package dev.jsonsample.internal.drift.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.infer.FileStyle;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.drift.report.Findings;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/**
 * Infers types from the summary of CSV files, and chooses what the sample is to show. The cells of
 * one column can settle the number style of another, so the types are those of that sample.
 */
public final class CsvAnalysis {
  /** The kind of cell from which inference gives each type that a cell can misfit. */
  private static final Map<DataType, CellKind> ORIGINS =
      Map.of(
          DataTypes.BooleanType, CellKind.BOOLEAN,
          DataTypes.LongType, CellKind.INTEGER,
          DataTypes.DoubleType, CellKind.FRACTION,
          DataTypes.DateType, CellKind.DATE,
          DataTypes.TimestampNTZType, CellKind.LOCAL_TIME,
          DataTypes.TimestampType, CellKind.ZONED_TIME);

  private final Expectation expectation;
  private final Summary summary;
  private final Findings findings;
  private final CsvSampleFile sample;
  private final FileStyle styles;

  private CsvAnalysis(
      Expectation expectation, Summary summary, Findings findings, Map<String, String> options) {
    this.expectation = expectation;
    this.summary = summary;
    this.findings = findings;
    String delimiter =
        Optional.ofNullable(new CsvOptions(options).delimiter())
            .or(() -> summary.find(Topic.DELIMITER, expectation.root()).map(CsvAnalysis::textOf))
            .orElse(",");
    this.sample = new CsvSampleFile(options, delimiter);
    this.styles = new FileStyle(profilesOfSample(), delimiter);
  }

  /** Adds to the findings, and returns the sample, to be read under the annotation's options. */
  public static Supplier<byte[]> run(
      Expectation expectation, Summary summary, Findings findings, Map<String, String> options) {
    CsvAnalysis analysis = new CsvAnalysis(expectation, summary, findings, options);
    expectation.root().children().forEach(analysis::column);
    summary.find(Topic.NEW_KEYS, expectation.root()).ifPresent(analysis::newColumns);
    return analysis.sample::bytes;
  }

  private static String textOf(Values values) {
    return values.example().text();
  }

  private List<ColumnProfile> profilesOfSample() {
    List<Values> columns = new ArrayList<>();
    for (Site site : expectation.root().children()) {
      summary.find(Topic.MISFIT, site).filter(unused -> !site.isHinted()).ifPresent(columns::add);
      summary.find(Topic.UNTYPED, site).ifPresent(columns::add);
    }
    summary
        .find(Topic.NEW_KEYS, expectation.root())
        .ifPresent(added -> columns.addAll(added.fields().values()));
    List<ColumnProfile> profiles = new ArrayList<>();
    columns.forEach(values -> profiles.add(profileOf(values)));
    return profiles;
  }

  /** The sample has every column that the data has, since one that it lacks becomes optional. */
  private void column(Site site) {
    List<String> cells = List.of();
    Values misfits = summary.find(Topic.MISFIT, site).orElse(null);
    if (misfits != null) {
      Set<CellKind> own = Set.of(ORIGINS.getOrDefault(site.type(), CellKind.TEXT));
      if (findings.misfit(site, misfits, typeOf(misfits, own))) {
        cells = Cells.witnessesOf(misfits);
      }
    }
    Values untyped = summary.find(Topic.UNTYPED, site).orElse(null);
    if (untyped != null) {
      findings.untyped(site, untyped, typeOf(untyped, Set.of()).ddl());
      cells = Cells.witnessesOf(untyped);
    }
    if (summary.find(Topic.MISSING_COLUMN, site).isEmpty()) {
      sample.add(site, cells);
    }
  }

  private void newColumns(Values columns) {
    if (columns.isFolded()) {
      findings.dataKeys(expectation.root(), columns);
    }
    columns
        .fields()
        .forEach(
            (name, values) -> {
              findings.newField(expectation.root(), name, values, typeOf(values, Set.of()));
              sample.addNew(name, Cells.witnessesOf(values));
            });
  }

  private Scalar typeOf(Values values, Set<CellKind> inOtherSamples) {
    ColumnProfile profile = profileOf(values);
    NumberStyle style = styles.of(profile);
    Set<CellKind> kinds = EnumSet.noneOf(CellKind.class);
    kinds.addAll(inOtherSamples);
    kinds.addAll(profile.kinds(Objects.requireNonNullElse(style, NumberStyle.POINT)).keySet());
    return style == null ? Scalar.STRING : CellKind.typeOf(kinds);
  }

  private ColumnProfile profileOf(Values values) {
    ColumnProfile profile = new ColumnProfile(expectation.infersTemporal());
    Cells.witnessesOf(values).forEach(cell -> profile.add(cell, 0));
    return profile;
  }
}

package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.ColumnParser;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * The schema, data format and options of a read: those from the annotation, combined with those set
 * on the {@code TypedReader}. Immutable.
 */
public final class ReadSettings {
  public static final String JSON = "json";
  public static final String CSV = "csv";

  private static final String DEFAULT_RESCUED_COLUMN = "_rescued";

  private final ExpectedSchema expected;
  private final boolean hasSamples;
  private final String sampleFormat;
  private final Map<String, String> sampleOptions;

  private final String format;
  private final Options chosenOptions;
  private final boolean rescuing;

  /**
   * The settings of a reader that has chosen nothing.
   *
   * @param format that of the samples, {@link #JSON} or {@link #CSV}
   * @param options those that the annotation implies for data in that format
   */
  public ReadSettings(
      ExpectedSchema expected, String format, Map<String, String> options, boolean hasSamples) {
    this.expected = expected;
    this.hasSamples = hasSamples;
    this.sampleFormat = format;
    this.sampleOptions = options;
    this.format = format;
    this.chosenOptions = new Options(Map.of());
    this.rescuing = false;
  }

  private ReadSettings(ReadSettings base, String format, Options chosenOptions, boolean rescuing) {
    this.expected = base.expected;
    this.hasSamples = base.hasSamples;
    this.sampleFormat = base.sampleFormat;
    this.sampleOptions = base.sampleOptions;
    this.format = format;
    this.chosenOptions = chosenOptions;
    this.rescuing = rescuing;
  }

  ReadSettings withFormat(String source) {
    // A source can also be named by its class, and only short names ignore case.
    String name = source.contains(".") ? source : source.toLowerCase(Locale.ROOT);
    return new ReadSettings(this, name.equals("jsonsample") ? JSON : name, chosenOptions, rescuing);
  }

  ReadSettings withOptions(Map<String, String> more) {
    return new ReadSettings(this, format, chosenOptions.with(more), rescuing);
  }

  ReadSettings withRescuing() {
    return new ReadSettings(this, format, chosenOptions, true);
  }

  /** A rescuing read, which never goes to Spark's parsers, with a column that no schema has. */
  ReadSettings forDrift() {
    if (!isText()) {
      throw new IllegalArgumentException(
          "drift checks JSON and CSV files, but this reader's format is " + format + ".");
    }
    return withRescuing().withOptions(Map.of(Options.RESCUED_COLUMN, "jsonsample drift"));
  }

  ExpectedSchema expected() {
    return expected;
  }

  Map<String, String> sampleOptions() {
    return sampleOptions;
  }

  boolean hasSampleFormat() {
    return format.equals(sampleFormat);
  }

  /** Whether the schema comes from samples, and not from hints alone. */
  boolean hasSamples() {
    return hasSamples;
  }

  String format() {
    return format;
  }

  /** Whether the format is text that our own sources parse under the schema. */
  boolean isText() {
    return format.equals(JSON) || format.equals(CSV);
  }

  /** The kind of record to read, whatever the format. */
  Optional<RecordMatch> only() {
    return RecordMatch.of(new Options(sampleOptions).with(chosenOptions.asMap()));
  }

  /**
   * The options for the source. Those of the annotation apply only to the sample's format, and no
   * source but JSON knows {@code only}.
   */
  Options options() {
    Options all =
        new Options(hasSampleFormat() ? sampleOptions : Map.of()).with(chosenOptions.asMap());
    Options options = format.equals(JSON) ? all : all.without(RecordMatch.OPTION);
    return rescuing && isText()
        ? options.withDefault(Options.RESCUED_COLUMN, DEFAULT_RESCUED_COLUMN)
        : options;
  }

  /** The columns to read, which end with that for rescued data if there is one. */
  StructType schema() {
    StructType columns = SparkTypes.columnsOf(expected.record());
    if (!rescuing) {
      if (options().has(Options.RESCUED_COLUMN)) {
        throw new IllegalArgumentException(
            "The option rescuedColumn names the column that rescuing() adds. Call rescuing() too.");
      }
      return columns;
    }
    String name = options().text(Options.RESCUED_COLUMN).orElse(DEFAULT_RESCUED_COLUMN);
    if (Arrays.stream(columns.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          String.format(
              "The schema has its own column %s. Give the rescued data another name with"
                  + " option(\"rescuedColumn\", ...).",
              name));
    }
    return columns.add(name, DataTypes.StringType);
  }

  /** A struct column parsed from JSON, whatever the format is. */
  public Column fromJson(Column json) {
    SparkVersion.requireSupported();
    return columnParser().record(json);
  }

  ColumnParser columnParser() {
    ReadSettings json = withFormat(JSON);
    return new ColumnParser(json.schema(), json.options());
  }
}

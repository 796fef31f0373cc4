package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.source.json.ColumnParser;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.ServerFunctions;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructType;

/**
 * The schema, data format and options of a read: those from the annotation, combined with those set
 * on the {@code TypedReader}. Immutable.
 */
public final class ReadSettings {
  public static final String JSON = "json";
  public static final String CSV = "csv";

  private static final Map<String, String> OUR_FORMATS =
      Map.of("jsonsample", JSON, "jsonsample-csv", CSV);
  private static final String DEFAULT_RESCUED_COLUMN = "_rescued";
  private static final String CHECKED_OR_RESCUING =
      "checked() and rescuing() each decide what becomes of a bad record. Call only one of them.";

  private final ExpectedSchema expected;
  private final boolean hasSamples;
  private final String sampleFormat;
  private final Map<String, String> sampleOptions;

  private final String format;
  private final Options chosenOptions;

  /** STRICT, unless the reader is rescuing or checked. The option {@code mode} is apart from it. */
  private final Mode mode;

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
    this.mode = Mode.STRICT;
  }

  private ReadSettings(ReadSettings base, String format, Options chosenOptions, Mode mode) {
    this.expected = base.expected;
    this.hasSamples = base.hasSamples;
    this.sampleFormat = base.sampleFormat;
    this.sampleOptions = base.sampleOptions;
    this.format = format;
    this.chosenOptions = chosenOptions;
    this.mode = mode;
  }

  ReadSettings withFormat(String source) {
    // A source can also be named by its class, and only short names ignore case.
    String name = source.contains(".") ? source : source.toLowerCase(Locale.ROOT);
    return new ReadSettings(this, OUR_FORMATS.getOrDefault(name, name), chosenOptions, mode);
  }

  ReadSettings withOptions(Map<String, String> more) {
    return new ReadSettings(this, format, chosenOptions.with(more), mode);
  }

  ReadSettings withRescuing() {
    if (isChecked()) {
      throw new IllegalStateException(CHECKED_OR_RESCUING);
    }
    return new ReadSettings(this, format, chosenOptions, Mode.RESCUE);
  }

  ReadSettings withChecking() {
    if (mode != Mode.STRICT) {
      throw new IllegalStateException(
          isChecked() ? "This reader is already checked(). Call that once." : CHECKED_OR_RESCUING);
    }
    return new ReadSettings(this, format, chosenOptions, Mode.CHECKED);
  }

  boolean isChecked() {
    return mode == Mode.CHECKED;
  }

  /** A rescuing read, which never goes to Spark's parsers, with a column that no schema has. */
  ReadSettings forDrift() {
    if (!isText()) {
      throw new IllegalArgumentException(
          "drift checks JSON and CSV files, but this reader's format is " + format + ".");
    }
    return new ReadSettings(this, format, chosenOptions, Mode.RESCUE)
        .withOptions(Map.of(Options.RESCUED_COLUMN, "jsonsample drift"));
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
   * The options for the source. Those of the annotation apply only to the sample's format, but for
   * {@code only}, which our JSON and CSV sources both know, and no other does.
   */
  Options options() {
    Options all =
        new Options(hasSampleFormat() ? sampleOptions : Map.of()).with(chosenOptions.asMap());
    if (!isText()) {
      return all.without(RecordMatch.OPTION);
    }
    Options options =
        only().map(match -> all.withDefault(RecordMatch.OPTION, match.toString())).orElse(all);
    if (isChecked()) {
      return options.with(Map.of(Options.CHECKED, "true"));
    }
    return mode == Mode.RESCUE
        ? options.withDefault(Options.RESCUED_COLUMN, DEFAULT_RESCUED_COLUMN)
        : options;
  }

  /** The columns to read: the record's, then any for rescued data; or a value and a problem. */
  StructType schema() {
    StructType columns = SparkTypes.columnsOf(expected.record());
    if (isChecked()) {
      return checkedSchema(columns);
    }
    if (isText() && options().flag(Options.CHECKED).orElse(false)) {
      throw new IllegalArgumentException(
          "The option `checked` changes the rows' type. Call checked() in its place.");
    }
    if (mode != Mode.RESCUE) {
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

  private StructType checkedSchema(StructType record) {
    if (!isText()) {
      throw new IllegalArgumentException(
          "checked() is for JSON and CSV, whose bad records have a text to keep, but this read is from "
              + (format.equals(SourceLoader.TABLE) ? "a table" : format)
              + ". Read it without checked().");
    }
    Mode.of(options()); // Refuses the options that contradict it, before the query runs.
    return CheckedSchema.of(record);
  }

  /** A struct column parsed from JSON, whatever the format is. A client has its server parse it. */
  public Column fromJson(Column json, boolean isClient) {
    SparkVersion.requireSupported();
    ReadSettings read = withFormat(JSON);
    return isClient
        ? ServerFunctions.fromJson(json, read.schema(), read.options())
        : new ColumnParser(read.schema(), read.options()).record(json);
  }

  /** The same for JSON that holds any number of records, which gives an array. */
  Column recordsIn(Column json, boolean isClient) {
    ReadSettings read = withFormat(JSON);
    return isClient
        ? ServerFunctions.records(json, read.schema(), read.options())
        : new ColumnParser(read.schema(), read.options()).records(json);
  }

  /** These settings, for a {@link ReadRequest}. It leaves out what only drift uses. */
  Metadata toMetadata() {
    return new MetadataBuilder()
        .putString("schema", SparkTypes.columnsOf(expected.record()).json())
        .putBoolean("hasSamples", hasSamples)
        .putString("sampleFormat", sampleFormat)
        .putMetadata("sampleOptions", SparkTypes.toMetadata(sampleOptions))
        .putString("format", format)
        .putMetadata("options", SparkTypes.toMetadata(chosenOptions.asMap()))
        .putString("mode", mode.name())
        .build();
  }

  /** The settings that {@link #toMetadata} gave. */
  static ReadSettings of(Metadata sent) {
    Struct record = SparkTypes.structOf((StructType) DataType.fromJson(sent.getString("schema")));
    ReadSettings annotation =
        new ReadSettings(
            new ExpectedSchema(record, Set.of(), Set.of(), Set.of(), false),
            sent.getString("sampleFormat"),
            SparkTypes.textsIn(sent.getMetadata("sampleOptions")),
            sent.getBoolean("hasSamples"));
    return new ReadSettings(
        annotation,
        sent.getString("format"),
        new Options(SparkTypes.textsIn(sent.getMetadata("options"))),
        Mode.valueOf(sent.getString("mode")));
  }
}

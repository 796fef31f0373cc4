package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.column.JsonColumns;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** A sample's facts and a reader's choices: together, the schema and options that a source gets. */
public final class ReadSettings {
  public static final String JSON = "json";
  public static final String CSV = "csv";

  private static final String DEFAULT_RESCUED_COLUMN = "_rescued";

  private final SampleFacts sample;
  private final String format;
  private final Options chosenOptions;
  private final boolean rescuing;

  public ReadSettings(SampleFacts sample) {
    this(sample, sample.format(), new Options(Map.of()), false);
  }

  private ReadSettings(SampleFacts sample, String format, Options chosenOptions, boolean rescuing) {
    this.sample = sample;
    this.format = format;
    this.chosenOptions = chosenOptions;
    this.rescuing = rescuing;
  }

  ReadSettings withFormat(String source) {
    // A source can also be named by its class, and only short names ignore case.
    String name = source.contains(".") ? source : source.toLowerCase(Locale.ROOT);
    return new ReadSettings(
        sample, name.equals("jsonsample") ? JSON : name, chosenOptions, rescuing);
  }

  ReadSettings withOptions(Map<String, String> more) {
    return new ReadSettings(sample, format, chosenOptions.with(more), rescuing);
  }

  ReadSettings withRescuing() {
    return new ReadSettings(sample, format, chosenOptions, true);
  }

  /** A rescuing read, which never goes to Spark's parsers, with a column that no schema has. */
  ReadSettings forDrift() {
    if (!isText()) {
      throw new IllegalArgumentException(
          "drift checks JSON and CSV files, but this reader's format is " + format + ".");
    }
    return withRescuing().withOptions(Map.of(Options.RESCUED_COLUMN, "jsonsample drift"));
  }

  SampleFacts sample() {
    return sample;
  }

  String format() {
    return format;
  }

  /** Whether the format is text that our own sources parse under the schema. */
  boolean isText() {
    return format.equals(JSON) || format.equals(CSV);
  }

  /** The options for the source. Those of the annotation apply only to the sample's format. */
  Options options() {
    Options options =
        new Options(format.equals(sample.format()) ? sample.options() : Map.of())
            .with(chosenOptions.asMap());
    return rescuing && isText()
        ? options.withDefault(Options.RESCUED_COLUMN, DEFAULT_RESCUED_COLUMN)
        : options;
  }

  /** The columns to read, which end with that for rescued data if there is one. */
  StructType schema() {
    String rescued = options().text(Options.RESCUED_COLUMN).orElse(null);
    if (!rescuing) {
      if (rescued != null) {
        throw new IllegalArgumentException(
            "The option rescuedColumn names the column that rescuing() adds. Call rescuing() too.");
      }
      return sample.columns();
    }
    String name = rescued == null ? DEFAULT_RESCUED_COLUMN : rescued;
    if (Arrays.stream(sample.columns().fieldNames()).anyMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          String.format(
              "The schema has its own column %s. Give the rescued data another name with"
                  + " option(\"rescuedColumn\", ...).",
              name));
    }
    return sample.columns().add(name, DataTypes.StringType);
  }

  /** A struct column parsed from JSON, whatever the format is. */
  public Column fromJson(Column json) {
    SparkVersion.requireSupported();
    ReadSettings settings = withFormat(JSON);
    return JsonColumns.record(json, settings.schema(), settings.options().asMap());
  }
}

package dev.jsonsample.internal.source.schema;

import static dev.jsonsample.internal.core.read.Options.SAMPLE;
import static dev.jsonsample.internal.core.read.Options.SCHEMA_FILE;

import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.ResolvedSchema;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Turns the options {@code sample} and {@code schemaFile} into a schema with its rules. */
public final class SchemaOptions {
  private final SchemaSettings settings;
  private final Options options;

  SchemaOptions(SchemaSettings settings) {
    this.settings = settings;
    this.options = settings.options();
  }

  /**
   * For a read of JSON.
   *
   * @throws IllegalArgumentException if an option is not valid
   */
  public static SchemaOptions json(Options options) {
    return new SchemaOptions(SchemaSettings.json(options));
  }

  /** The same for CSV. */
  public static SchemaOptions csv(Options options) {
    return new SchemaOptions(SchemaSettings.csv(options));
  }

  SchemaSettings settings() {
    return settings;
  }

  /**
   * Reads the schema that the options name, if they name one. Its warnings go to the log.
   *
   * @throws IllegalArgumentException with a message for the user, if the files give no schema
   */
  public Optional<ResolvedSchema> resolve(Configuration hadoop) {
    if (options.has(SAMPLE) && options.has(SCHEMA_FILE)) {
      throw new IllegalArgumentException(
          "The options `sample` and `schemaFile` each give the schema. Leave one of them out.");
    }
    if (options.has(SAMPLE)) {
      return Optional.of(ofSamples(OptionFiles.find(options, SAMPLE, hadoop)));
    }
    return options.has(SCHEMA_FILE)
        ? Optional.of(ofSchemaFile(OptionFiles.find(options, SCHEMA_FILE, hadoop)))
        : Optional.empty();
  }

  private ResolvedSchema ofSamples(Map<String, Resource> samples) {
    Diagnostics report = new Diagnostics();
    ResolvedSchema schema =
        SchemaMessages.logOrThrow(ResolvedSchema.ofSamples(settings, samples, report), report);
    // A generated reader sets this itself. Spark lets no source add to the options of a table.
    if (schema.readOptions().containsKey(Options.MULTI_LINE) && !options.has(Options.MULTI_LINE)) {
      throw new IllegalArgumentException(
          "The sample has a quoted cell that is very long, or whose lines look like rows. If that"
              + " is right, set the option `multiLine` to true. If quotes are plain characters in"
              + " these files, set the option `quote` to the empty string.");
    }
    return schema;
  }

  private ResolvedSchema ofSchemaFile(SortedMap<String, Resource> files) {
    if (files.size() > 1) {
      throw options.invalid(SCHEMA_FILE, "one file, and not " + files.size());
    }
    Map.Entry<String, Resource> file = files.entrySet().iterator().next();
    return ResolvedSchema.ofSchemaFile(settings, file.getKey(), file.getValue());
  }

  /** The columns of a read under these options: the record's, and any that holds bad data. */
  public StructType columnsOf(ResolvedSchema schema) {
    // The match of a schema file has no other way to reach a table or a stream.
    StructType columns =
        SparkTypes.columnsOf(
            options.has(RecordMatch.OPTION) ? schema.record() : schema.recordWithMatch());
    switch (Mode.of(options)) {
      case CHECKED:
        // A schema that was kept from an earlier checked read has both columns already.
        return CheckedSchema.matches(columns) ? columns : CheckedSchema.of(columns);
      case RESCUE:
        return withColumnFrom(Options.RESCUED_COLUMN, columns);
      case PERMISSIVE:
        return withColumnFrom(Options.CORRUPT_COLUMN, columns);
      default:
        return columns;
    }
  }

  /** A schema that was kept from an earlier read has the column already. */
  private StructType withColumnFrom(String option, StructType columns) {
    String name = options.text(option).orElse(null);
    if (name == null
        || (options.has(SCHEMA_FILE) && List.of(columns.fieldNames()).contains(name))) {
      return columns;
    }
    if (Stream.of(columns.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
      throw options.invalid(option, "a name that no field of the records has");
    }
    return columns.add(name, DataTypes.StringType);
  }

  /** The columns of the schema that the options name, if they name one. */
  public Optional<StructType> columns(Configuration hadoop) {
    return resolve(hadoop).map(this::columnsOf);
  }

  /** The columns of a stream. Those of its first files would change at each restart. */
  public StructType streamColumns(Configuration hadoop) {
    return columns(hadoop)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "A stream never infers its schema, which could then change at each restart. "
                        + SchemaMessages.GIVE_A_SCHEMA));
  }
}

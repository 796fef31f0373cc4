package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.bind.ReadSchemas;
import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.source.csv.CsvLines;
import dev.jsonsample.internal.source.csv.CsvSource;
import dev.jsonsample.internal.source.json.JsonProvider;
import dev.jsonsample.internal.source.json.JsonSource;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.plan.FolderColumns;
import dev.jsonsample.internal.spark.plan.LatePartitionCheck;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.types.StructType;

/**
 * Loads a Spark data source as a DataFrame with the schema's columns. Sources are of three kinds:
 * JSON and CSV, which our readers parse under the schema; Parquet and ORC, which have types of
 * their own but can be asked for fewer or more fields; and all other sources, which are taken as
 * they come.
 */
final class SourceLoader {
  static final String JDBC = "jdbc";

  /** In place of a format: the catalog knows a table's. */
  static final String TABLE = "table";

  private static final Set<String> COLUMNAR = Set.of("parquet", "orc");

  private final SparkSession spark;
  private final ReadSettings settings;
  private final StructType schema;
  private final Options options;
  private final SourceBinding binding;
  private final ReadSchemas readSchemas;

  SourceLoader(SparkSession spark, ReadSettings settings) {
    this(spark, settings, settings.schema());
  }

  SourceLoader(SparkSession spark, ReadSettings settings, StructType schema) {
    this.spark = spark;
    this.settings = settings;
    this.schema = schema;
    Struct record = SparkTypes.structOf(schema);
    this.options = optionsFor(settings, record);
    boolean isJson = settings.format().equals(ReadSettings.JSON);
    RecordMatch filtered = isJson || settings.isChecked() ? null : settings.only().orElse(null);
    this.binding = new SourceBinding(record, settings.options(), filtered);
    this.readSchemas =
        new ReadSchemas(record, Boolean.parseBoolean(spark.conf().get("spark.sql.caseSensitive")));
    if (isJson) {
      JsonSource.installRules(spark);
    }
  }

  private static Options optionsFor(ReadSettings settings, Struct record) {
    switch (settings.format()) {
      case JDBC:
        return JdbcOptions.of(settings.options(), record);
      case ReadSettings.JSON:
        // Only a sample shows which keys a file of these records is sure to have.
        boolean checksKeys = settings.hasSamples();
        return settings.options().withDefault(JsonOptions.CHECK_KEYS, String.valueOf(checksKeys));
      default:
        return settings.options();
    }
  }

  Dataset<Row> batch(String... paths) {
    if (settings.isText()) {
      return text(wanted -> reader().schema(wanted).load(paths));
    }
    return isColumnar() ? columnar().batch(paths) : table(reader -> reader.load(paths));
  }

  Dataset<Row> stream(String path) {
    if (settings.isText()) {
      return text(wanted -> fileStream(wanted, path));
    }
    return isColumnar()
        ? binding.bind(fileStream(columnar().schemaOfFilesSoFar(path).orElse(schema), path))
        : binding.bindTable(streamReader().load(path));
  }

  private Dataset<Row> fileStream(StructType wanted, String path) {
    Dataset<Row> stream = streamReader().schema(wanted).load(path);
    if (!FolderColumns.of(stream).isEmpty()) {
      return stream;
    }
    Map<String, String> check = LatePartitionCheck.optionFor(spark, SparkTypes.structOf(wanted));
    return streamReader().options(check).schema(wanted).load(path);
  }

  /** CSV whose lines are the elements of a Dataset. */
  Dataset<Row> csvLines(Dataset<String> lines) {
    return binding.bindPartitions(CsvLines.parse(lines, schema, options.asMap()));
  }

  Dataset<Row> catalogTable(String name) {
    Dataset<Row> source = reader().table(name);
    binding.checkSomeColumnMatches(source, "Cannot read the table " + name);
    return binding.bindTable(source);
  }

  Dataset<Row> table(Function<DataFrameReader, Dataset<Row>> read) {
    Dataset<Row> source = read.apply(reader());
    return settings.format().equals(JDBC) ? binding.bind(source) : binding.bindTable(source);
  }

  /**
   * Spark would parse a folder's name by its own rules, so a partition column with a format must be
   * read as text. Only a listing shows which columns those are, and few reads need to list again.
   */
  private Dataset<Row> text(Function<StructType, Dataset<Row>> load) {
    List<String> allColumns = List.of(schema.fieldNames());
    StructType allFormatsAsText = readSchemas.forText(allColumns);
    try {
      Dataset<Row> rows = load.apply(schema);
      if (readSchemas.forText(FolderColumns.of(rows)).equals(schema)) {
        return binding.bindPartitions(rows);
      }
    } catch (RuntimeException maybeFromAFolderName) {
      if (allFormatsAsText.equals(schema)) {
        throw maybeFromAFolderName;
      }
    }
    List<String> partitions = FolderColumns.of(load.apply(allFormatsAsText));
    return binding.bindPartitions(load.apply(readSchemas.forText(partitions)));
  }

  private boolean isColumnar() {
    return COLUMNAR.contains(settings.format());
  }

  private ColumnarLoader columnar() {
    return new ColumnarLoader(spark, settings.format(), options, binding, readSchemas);
  }

  private DataFrameReader reader() {
    return spark.read().format(source()).options(options.asMap());
  }

  private DataStreamReader streamReader() {
    return spark.readStream().format(source()).options(options.asMap());
  }

  private String source() {
    switch (settings.format()) {
      case ReadSettings.JSON:
        return JsonProvider.class.getName();
      case ReadSettings.CSV:
        return CsvSource.CLASS_NAME;
      default:
        return settings.format();
    }
  }
}

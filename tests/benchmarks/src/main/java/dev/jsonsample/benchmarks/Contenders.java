package dev.jsonsample.benchmarks;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;

import dev.jsonsample.CsvSample;
import dev.jsonsample.DriftReport;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.benchmarks.SampleCompiler.Generated;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Who takes part in each scenario, and what they run. Ours always comes first. */
final class Contenders {
  static final String OURS = "jsonsample";
  static final String SPARK = "Spark, with the schema";
  private static final String SPARK_INFERRING = "Spark, inferring";
  private static final String DUCKDB = "DuckDB, with the schema";
  private static final String EVENTS_FIELD = "msg.id.userId";

  private final SparkSession spark;
  private final DuckDb duckDb;
  private final SampleCompiler compiler;
  private final InputFiles files;
  private final Path records;
  private final StructType schema;
  private final TypedReader<?> ours;
  private final HardCsv hardCsv;

  Contenders(SparkSession spark, DuckDb duckDb, SampleCompiler compiler, InputFiles files)
      throws IOException, ReflectiveOperationException {
    this.spark = spark;
    this.duckDb = duckDb;
    this.compiler = compiler;
    this.files = files;
    records = files.records();
    Generated generated = compiler.compile(JsonSample.class, records, spark);
    schema = generated.schema();
    ours = generated.reader();
    hardCsv = new HardCsv(spark, compiler, records.resolveSibling("hard.csv"));
  }

  List<Contender> in(Scenario scenario, Optional<String> field)
      throws IOException, ReflectiveOperationException {
    return switch (scenario) {
      case DISTINCT -> distinct(leaf(field));
      case EVERY_FIELD -> everyField();
      case MAP -> typedMap(ours);
      case GZIP -> gzip(files.gzipped());
      case FROM_JSON -> fromJson();
      case CSV -> csv(files.csv(ours.load(records.toString())));
      case CSV_STRAY_QUOTES -> hardCsv.strayQuotes();
      case CSV_BROKEN_QUOTES -> hardCsv.brokenQuotes();
      case CSV_UNCLOSED_QUOTES -> hardCsv.unclosedQuotes();
      case CSV_HUGE_CELL -> hardCsv.hugeCell(Math.min(50, Files.size(records) / 1_000_000));
      case CSV_MULTI_LINE_CELL -> hardCsv.multiLineCell();
      case RESCUING -> rescuing();
      case DAMAGED -> damaged(files.damaged());
      case SCALING -> scaling(files.firstTenth());
    };
  }

  private List<Contender> distinct(Leaf leaf) {
    StructType pruned = leaf.prunedSchema();
    return List.of(
        countDistinct(OURS + ", " + leaf.dottedPath(), leaf, ours::load),
        countDistinct(SPARK_INFERRING, leaf, path -> spark.read().json(path)),
        countDistinct(SPARK, leaf, path -> builtIn().json(path)),
        countDistinct("Spark, pruned by hand", leaf, path -> builtIn().schema(pruned).json(path)),
        Contender.answering(DUCKDB, records, () -> duckDb.countDistinct(records, schema, leaf)),
        Contender.answering(
            "DuckDB, pruned by hand", records, () -> duckDb.countDistinct(records, pruned, leaf)),
        unparsedLines(records));
  }

  private List<Contender> everyField() {
    return List.of(
        readAll(OURS, records, ours::load),
        readAll(SPARK_INFERRING, records, path -> spark.read().json(path)),
        readAll(SPARK, records, path -> builtIn().json(path)),
        readAllOnDuckDb(records),
        unparsedLines(records));
  }

  private <T> List<Contender> typedMap(TypedReader<T> reader) {
    Encoder<T> encoder = reader.load(records.toString()).encoder();
    MapFunction<T, T> same = pojo -> pojo;
    return List.of(
        readAll(OURS, records, path -> reader.load(path).map(same, encoder)),
        readAll(SPARK, records, path -> builtIn().json(path).as(encoder).map(same, encoder)));
  }

  private List<Contender> gzip(Path file) {
    return List.of(
        readAll(OURS, file, ours::load),
        readAll(SPARK, file, path -> builtIn().json(path)),
        readAllOnDuckDb(file),
        unparsedLines(file));
  }

  private List<Contender> fromJson() {
    return List.of(
        readAll(
            OURS + ", fromJson",
            records,
            path -> spark.read().text(path).select(ours.fromJson(col("value")).as("record"))),
        readAll(
            "Spark, from_json",
            records,
            path -> spark.read().text(path).select(from_json(col("value"), schema).as("record"))),
        unparsedLines(records));
  }

  private List<Contender> csv(Path file) throws IOException, ReflectiveOperationException {
    Generated table = compiler.compile(CsvSample.class, file, spark);
    DataFrameReader builtInCsv =
        spark.read().schema(table.schema()).option("header", true).option("escape", "\"");
    return List.of(
        readAll(OURS, file, table.reader()::load), readAll(SPARK, file, builtInCsv::csv));
  }

  private List<Contender> rescuing() {
    return List.of(
        readAll(OURS, records, ours::load),
        readAll(OURS + ", rescuing", records, ours.rescuing()::load),
        Contender.withoutAnswer(OURS + ", drift", records, this::requireNoDrift));
  }

  private void requireNoDrift() {
    DriftReport report = ours.drift(records.toString());
    if (!report.isClean()) {
      throw new IllegalStateException("The input drifts from its own schema:\n" + report);
    }
  }

  private List<Contender> damaged(Path file) {
    return List.of(
        readAll(OURS, file, ours.option("mode", "PERMISSIVE")::load),
        readAll(SPARK, file, path -> builtIn().json(path)));
  }

  private List<Contender> scaling(Path tenth) {
    return List.of(
        discarding(OURS + ", a tenth of the input", tenth, ours::load),
        discarding(OURS + ", all of it", records, ours::load));
  }

  /** The named field, or else that of the made-up events, or else the first. */
  private Leaf leaf(Optional<String> field) {
    List<Leaf> leaves = Leaf.allOf(schema);
    return leaves.stream()
        .filter(leaf -> leaf.dottedPath().equals(field.orElse(EVENTS_FIELD)))
        .findFirst()
        .or(() -> leaves.stream().filter(leaf -> field.isEmpty()).findFirst())
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "field must be one of " + leaves.stream().map(Leaf::dottedPath).toList()));
  }

  private DataFrameReader builtIn() {
    return spark.read().schema(schema);
  }

  private Contender countDistinct(String name, Leaf leaf, Function<String, Dataset<?>> read) {
    return Contender.answering(
        name, records, () -> Facts.countDistinct(read.apply(records.toString()), leaf));
  }

  private Contender readAllOnDuckDb(Path file) {
    return Contender.answering(DUCKDB, file, () -> duckDb.readEveryField(file, schema));
  }

  private Contender unparsedLines(Path file) {
    return discarding("Spark, lines unparsed", file, path -> spark.read().text(path));
  }

  static Contender readAll(String name, Path file, Function<String, Dataset<?>> read) {
    return new Contender(
        name,
        file,
        discarding(name, file, read).work(),
        () -> Facts.summarize(read.apply(file.toString())));
  }

  static Contender discarding(String name, Path file, Function<String, Dataset<?>> read) {
    return Contender.withoutAnswer(
        name, file, () -> read.apply(file.toString()).write().format("noop").mode("append").save());
  }
}

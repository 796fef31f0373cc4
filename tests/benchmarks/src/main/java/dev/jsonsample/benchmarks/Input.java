package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;
import static dev.jsonsample.benchmarks.Contender.readAll;

import dev.jsonsample.TypedReader;
import dev.jsonsample.benchmarks.SampleCompiler.Generated;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The records that a scenario reads, with the classes that were generated from them. */
record Input(Workbench bench, InputFiles files, Generated generated) {
  private static final String EVENTS_FIELD = "msg.id.userId";

  static Input compile(Workbench bench, InputFiles files)
      throws IOException, ReflectiveOperationException {
    return new Input(bench, files, bench.compiler().compile(files.sample(), bench.spark()));
  }

  /** The same records as CSV. */
  Input asCsv() throws IOException, ReflectiveOperationException {
    return compile(bench, files.csv(ours().load(records().toString())));
  }

  Path records() {
    return files.records();
  }

  SparkSession spark() {
    return bench.spark();
  }

  StructType schema() {
    return generated.schema();
  }

  TypedReader<?> ours() {
    return generated.reader();
  }

  DataFrameReader sparkInferring() {
    return files.format().sparksReader(spark());
  }

  DataFrameReader sparkWithSchema() {
    return sparkInferring().schema(schema());
  }

  /** The field that the settings name, or else that of the made-up events, or else the first. */
  Leaf leaf() {
    Optional<String> field = bench.settings().field();
    List<Leaf> leaves = Leaf.allOf(schema());
    return leaves.stream()
        .filter(leaf -> leaf.dottedPath().equals(field.orElse(EVENTS_FIELD)))
        .findFirst()
        .or(() -> leaves.stream().filter(leaf -> field.isEmpty()).findFirst())
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "field must be one of " + leaves.stream().map(Leaf::dottedPath).toList()));
  }

  /** Ours and Spark's, each reading every field of a file or folder. */
  List<Contender> bothReading(Path file) {
    return List.of(
        readAll(OURS, file, ours()::load), readAll(SPARK, file, sparkWithSchema()::load));
  }

  /** DuckDB running a query on a file, first detecting the schema and then given it. */
  List<Contender> duckDb(Path file, Function<String, String> queryOfScan) {
    return List.of(
        duckDb("detecting", file, queryOfScan.apply(DuckDb.scan(files.format(), file))),
        duckDb(
            "with the schema",
            file,
            queryOfScan.apply(DuckDb.scan(files.format(), file, schema()))));
  }

  Contender duckDb(String how, Path file, String query) {
    return Contender.answering("DuckDB, " + how, file, () -> bench.duckDb().facts(query));
  }

  /** The ceiling: no parser in Spark can be much faster. */
  Contender unparsedLines(Path file) {
    return Contender.discarding("Spark, lines unparsed", file, path -> spark().read().text(path));
  }
}

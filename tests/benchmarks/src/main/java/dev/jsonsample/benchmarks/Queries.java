package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;
import static dev.jsonsample.benchmarks.Contender.SPARK_INFERRING;
import static dev.jsonsample.benchmarks.Contender.counting;
import static dev.jsonsample.benchmarks.Contender.readAll;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** The scenarios that run a DataFrame query on the input as it is. */
final class Queries {
  private Queries() {}

  static List<Contender> distinct(Input input) {
    Path file = input.records();
    Leaf leaf = input.leaf();
    List<Contender> all = new ArrayList<>();
    all.add(distinct(OURS + ", " + leaf.dottedPath(), file, leaf, input.ours()::load));
    all.add(distinct(SPARK_INFERRING, file, leaf, input.sparkInferring()::load));
    all.add(distinct(SPARK, file, leaf, input.sparkWithSchema()::load));
    all.addAll(input.duckDb(file, scan -> DuckDb.countDistinct(scan, leaf)));
    // A CSV schema must list every column.
    if (input.files().format() == Format.JSON) {
      StructType pruned = leaf.prunedSchema();
      String scan = DuckDb.scan(Format.JSON, file, pruned);
      all.add(
          distinct(
              "Spark, pruned by hand", file, leaf, input.sparkInferring().schema(pruned)::load));
      all.add(input.duckDb("pruned by hand", file, DuckDb.countDistinct(scan, leaf)));
    }
    all.add(input.unparsedLines(file));
    return all;
  }

  private static Contender distinct(
      String name, Path file, Leaf leaf, Function<String, Dataset<?>> read) {
    return Contender.answering(
        name, file, () -> Facts.countDistinct(read.apply(file.toString()), leaf));
  }

  static List<Contender> everyField(Input input) {
    Path file = input.records();
    List<Contender> all = new ArrayList<>(input.bothReading(file));
    all.add(readAll(SPARK_INFERRING, file, input.sparkInferring()::load));
    all.addAll(input.duckDb(file, DuckDb::readEveryField));
    all.add(input.unparsedLines(file));
    return all;
  }

  /** Keeps the records in which the field has the first value that it takes. */
  static List<Contender> filter(Input input) {
    Path file = input.records();
    Leaf leaf = input.leaf();
    Column field = leaf.column();
    Row first =
        input
            .ours()
            .load(file.toString())
            .where(field.isNotNull())
            .select(field, field.cast("string"))
            .first();
    Column wanted = field.equalTo(first.get(0));
    List<Contender> all = new ArrayList<>();
    all.add(
        readAll(
            OURS + ", " + leaf.dottedPath(), file, path -> input.ours().load(path).where(wanted)));
    all.add(readAll(SPARK, file, path -> input.sparkWithSchema().load(path).where(wanted)));
    all.addAll(
        input.duckDb(
            file, scan -> DuckDb.readEveryField(DuckDb.where(scan, leaf, first.getString(1)))));
    return all;
  }

  static List<Contender> count(Input input) {
    Path file = input.records();
    List<Contender> all = new ArrayList<>();
    all.add(counting(OURS, file, input.ours()::load));
    all.add(counting(SPARK, file, input.sparkWithSchema()::load));
    all.addAll(input.duckDb(file, DuckDb::countRows));
    return all;
  }

  /** Each reads all of the data. They type it by their own rules, so only columns are counted. */
  static List<Contender> infer(Input input) {
    Path file = input.records();
    Format format = input.files().format();
    return List.of(
        inferring(OURS, file, format.ourReader(input.spark())),
        inferring(SPARK_INFERRING, file, input.sparkInferring()),
        input.duckDb("sample_size = -1", file, DuckDb.detectFromAll(format, file)));
  }

  private static Contender inferring(String name, Path file, DataFrameReader reader) {
    return Contender.answering(
        name,
        file,
        () -> Map.of(Facts.COLUMNS, (long) reader.load(file.toString()).schema().size()));
  }

  static List<Contender> fromJson(Input input) {
    Column ours = input.ours().fromJson(col("value")).as("record");
    Column sparks = from_json(col("value"), input.schema()).as("record");
    DataFrameReader lines = input.spark().read();
    return List.of(
        readAll(OURS + ", fromJson", input.records(), path -> lines.text(path).select(ours)),
        readAll("Spark, from_json", input.records(), path -> lines.text(path).select(sparks)),
        input.unparsedLines(input.records()));
  }
}

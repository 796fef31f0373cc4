package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contenders.OURS;
import static dev.jsonsample.benchmarks.Contenders.SPARK;
import static dev.jsonsample.benchmarks.Contenders.discarding;
import static dev.jsonsample.benchmarks.Contenders.readAll;

import dev.jsonsample.CsvSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.benchmarks.SampleCompiler.Generated;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** CSV files that can cost a reader quadratic time or its heap, and who reads them. */
final class HardCsv {
  private static final String HEADER = "id,note,count\n";
  private static final int ROWS = 200_000;
  private static final Map<String, String> PERMISSIVE = Map.of("mode", "PERMISSIVE");

  private final SparkSession spark;
  private final Path file;
  private final Generated table;

  /** Each scenario writes over the file. */
  HardCsv(SparkSession spark, SampleCompiler compiler, Path file)
      throws IOException, ReflectiveOperationException {
    this.spark = spark;
    this.file = Files.writeString(file, HEADER + "1,text,2\n");
    table = compiler.compile(CsvSample.class, file, spark);
  }

  /** A row of 5 MB, and then a quote in an unquoted cell of each row, which is valid. */
  List<Contender> strayQuotes() throws IOException {
    write(cellWithQuotes(5), "6\" nail", ROWS);
    return both(Map.of(), true);
  }

  /** A row of 5 MB, and then text after a closing quote in each row. */
  List<Contender> brokenQuotes() throws IOException {
    write(cellWithQuotes(5), "\"Heroes\" live", ROWS);
    return both(PERMISSIVE, false);
  }

  List<Contender> unclosedQuotes() throws IOException {
    write("text", "\"never closed", ROWS);
    return both(PERMISSIVE, false);
  }

  List<Contender> hugeCell(long megabytes) throws IOException {
    write(cellWithQuotes(megabytes), "text", 600);
    return both(Map.of(), true);
  }

  /** A cell of 1.7 MB in 200,000 lines, which both readers take only with {@code multiLine}. */
  List<Contender> multiLineCell() throws IOException {
    write('"' + "one line\nanother\n".repeat(ROWS / 2) + '"', "text", 599);
    return both(Map.of("mode", "PERMISSIVE", "multiLine", "true"), true);
  }

  private static String cellWithQuotes(long megabytes) {
    return '"' + "she said \"\"no\"\" too ".repeat(Math.toIntExact(megabytes * 50_000)) + '"';
  }

  private void write(String firstCell, String laterCell, int laterRows) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.append(HEADER).append("0,").append(firstCell).append(",0\n");
      for (int row = 1; row <= laterRows; row++) {
        out.write(row + "," + laterCell + "," + row % 7 + "\n");
      }
    }
  }

  /** The readers keep different parts of a malformed row, so then only the rows are counted. */
  private List<Contender> both(Map<String, String> options, boolean valid) {
    TypedReader<?> ours = table.reader().options(options);
    DataFrameReader builtIn =
        spark
            .read()
            .schema(table.schema())
            .option("header", true)
            .option("escape", "\"")
            .options(options);
    return valid
        ? List.of(readAll(OURS, file, ours::load), readAll(SPARK, file, builtIn::csv))
        : List.of(countingRows(OURS, ours::load), countingRows(SPARK, builtIn::csv));
  }

  private Contender countingRows(String name, Function<String, Dataset<?>> read) {
    return new Contender(
        name,
        file,
        discarding(name, file, read).work(),
        () -> Map.of(Facts.ROWS, read.apply(file.toString()).count()));
  }
}

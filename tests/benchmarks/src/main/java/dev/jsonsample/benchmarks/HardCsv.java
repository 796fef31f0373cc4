package dev.jsonsample.benchmarks;

import static dev.jsonsample.benchmarks.Contender.OURS;
import static dev.jsonsample.benchmarks.Contender.SPARK;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;

/** CSV files that can cost a reader quadratic time or its heap, and who reads them. */
final class HardCsv {
  private static final String HEADER = "id,note,count\n";
  private static final int ROWS = 200_000;
  private static final Map<String, String> PERMISSIVE = Map.of("mode", "PERMISSIVE");

  private HardCsv() {}

  /** A row of 5 MB, and then a quote in an unquoted cell of each row, which is valid. */
  static List<Contender> strayQuotes(Input any) throws Exception {
    return both(write(any, cellWithQuotes(5), "6\" nail", ROWS), Map.of(), Contender::readAll);
  }

  /** A row of 5 MB, and then text after a closing quote in each row. */
  static List<Contender> brokenQuotes(Input any) throws Exception {
    return both(
        write(any, cellWithQuotes(5), "\"Heroes\" live", ROWS), PERMISSIVE, HardCsv::readMalformed);
  }

  static List<Contender> unclosedQuotes(Input any) throws Exception {
    return both(write(any, "text", "\"never closed", ROWS), PERMISSIVE, HardCsv::readMalformed);
  }

  static List<Contender> hugeCell(Input any) throws Exception {
    String cell = cellWithQuotes(Math.min(50, any.bench().settings().megabytes()));
    return both(write(any, cell, "text", 600), Map.of(), Contender::readAll);
  }

  /** A cell of 1.7 MB in 200,000 lines, which both readers take only with {@code multiLine}. */
  static List<Contender> multiLineCell(Input any) throws Exception {
    Input table = write(any, '"' + "one line\nanother\n".repeat(ROWS / 2) + '"', "text", 599);
    return both(table, Map.of("mode", "PERMISSIVE", "multiLine", "true"), Contender::readAll);
  }

  private static String cellWithQuotes(long megabytes) {
    return '"' + "she said \"\"no\"\" too ".repeat(Math.toIntExact(megabytes * 50_000)) + '"';
  }

  private static Input write(Input any, String firstCell, String laterCell, int laterRows)
      throws IOException, ReflectiveOperationException {
    Path folder = any.files().folder();
    Path sample = Files.writeString(folder.resolve("hard-sample.csv"), HEADER + "1,text,2\n");
    Path file = folder.resolve("hard.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.append(HEADER).append("0,").append(firstCell).append(",0\n");
      for (int row = 1; row <= laterRows; row++) {
        out.write(row + "," + laterCell + "," + row % 7 + "\n");
      }
    }
    return Input.compile(any.bench(), new InputFiles(folder, sample, file));
  }

  private static List<Contender> both(Input table, Map<String, String> options, Reading reading) {
    return List.of(
        reading.of(OURS, table.records(), table.ours().options(options)::load),
        reading.of(SPARK, table.records(), table.sparkWithSchema().options(options)::load));
  }

  /** The readers keep different parts of a malformed row, so then only the rows are counted. */
  private static Contender readMalformed(
      String name, Path file, Function<String, Dataset<?>> read) {
    return Contender.discarding(name, file, read)
        .answeredBy(Contender.counting(name, file, read).answer());
  }

  private interface Reading {
    Contender of(String name, Path file, Function<String, Dataset<?>> read);
  }
}

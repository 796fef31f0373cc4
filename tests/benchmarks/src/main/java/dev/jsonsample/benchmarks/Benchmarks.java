package dev.jsonsample.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;

/** Runs the chosen scenarios in one JVM, prints the table, and saves it with its chart. */
public final class Benchmarks {
  private static final int THREADS = 2;

  private Benchmarks() {}

  /** Takes the folder to work in, which it empties first. Options are system properties. */
  public static void main(String[] args) throws Exception {
    run(Path.of(args[0]), Settings.from(System.getProperties()));
  }

  static void run(Path folder, Settings settings) throws Exception {
    FileUtils.deleteDirectory(folder.toFile());
    Files.createDirectories(folder);
    List<Comparison> comparisons = measure(folder, settings);

    String table = MarkdownTable.of(comparisons);
    System.out.printf(
        "%n%s%nSaved as %s, and drawn in %s%n",
        table,
        Files.writeString(folder.resolve("results.md"), table),
        Files.writeString(folder.resolve("results.svg"), BarChart.of(comparisons)));

    List<String> disagreements =
        comparisons.stream()
            .flatMap(each -> each.disagreements().stream().map(text -> each.title() + ": " + text))
            .toList();
    if (!disagreements.isEmpty()) {
      throw new IllegalStateException("The answers differ.\n" + String.join("\n", disagreements));
    }
    System.out.println("The answers agree.");
  }

  private static List<Comparison> measure(Path folder, Settings settings) throws Exception {
    InputFiles files = new InputFiles(folder, settings);
    SampleCompiler compiler = new SampleCompiler(folder);
    try (SparkSession spark = localSpark();
        DuckDb duckDb = new DuckDb(THREADS)) {
      System.out.printf(
          "Spark %s, DuckDB %s, Java %s, %d threads, %d MB of heap, medians of %d%n",
          spark.version(),
          duckDb.version(),
          Runtime.version(),
          THREADS,
          Runtime.getRuntime().maxMemory() >> 20,
          settings.runs());

      Contenders contenders = new Contenders(spark, duckDb, compiler, files);
      List<Comparison> comparisons = new ArrayList<>();
      for (Scenario scenario : settings.only()) {
        System.out.println("Timing: " + scenario.title);
        comparisons.add(
            Comparison.measure(
                scenario.title, contenders.in(scenario, settings.field()), settings.runs()));
      }
      return comparisons;
    }
  }

  private static SparkSession localSpark() {
    return SparkSession.builder()
        .master("local[" + THREADS + "]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", THREADS)
        // Answers are compared by hashing each column, whatever its type.
        .config("spark.sql.legacy.allowHashOnMapType", true)
        .getOrCreate();
  }
}

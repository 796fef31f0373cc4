package dev.jsonsample.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;

/** Runs the chosen scenarios in one JVM, prints the table, and saves it with its chart. */
public final class Benchmarks {
  static final int THREADS = 2;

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
    SampleCompiler compiler = new SampleCompiler(folder.resolve("classes"));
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

      Workbench bench = new Workbench(spark, duckDb, compiler, settings);
      long bytes = settings.megabytes() * 1_000_000;
      List<Path> given = settings.inputs();
      List<Comparison> comparisons = new ArrayList<>();
      for (int i = 0; i < Math.max(1, given.size()); i++) {
        Path place = folder.resolve("input");
        InputFiles files =
            given.isEmpty()
                ? InputFiles.madeUp(place, bytes)
                : InputFiles.of(place, given.get(i), bytes);
        Input input = Input.compile(bench, files);
        for (Scenario scenario : settings.only()) {
          if (scenario.runsOn(files.format(), i == 0)) {
            comparisons.add(measure(scenario, input));
          }
        }
        FileUtils.deleteDirectory(place.toFile());
      }
      return comparisons;
    }
  }

  /** Prints its rows at once, since a whole run takes minutes. */
  private static Comparison measure(Scenario scenario, Input input) throws Exception {
    Settings settings = input.bench().settings();
    String title =
        scenario.needs == Scenario.Needs.NO_INPUT
            ? scenario.title
            : input.files().sample().getFileName() + ": " + scenario.title;
    List<Contender> contenders = settings.chosen(scenario.setup.contenders(input));
    Comparison comparison =
        scenario == Scenario.BREAKDOWN
            ? Breakdown.measure(title, contenders.get(0), input.bench())
            : Comparison.measure(title, contenders, settings.warm(), settings.runs());
    System.out.print(MarkdownTable.rows(comparison));
    return comparison;
  }

  static SparkSession localSpark() {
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

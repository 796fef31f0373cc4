package shop;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A user's program. Each method takes the release's folder and an empty one to work in. */
public final class Program {
  private Program() {}

  /** Uses every public member and option, and opens what was stored. Gives each result by name. */
  public static Map<String, String> results(SparkSession spark, Path release, Path work)
      throws Exception {
    Run run = new Run(spark, release, work);
    GeneratedMembers.use(run);
    Routes.use(run);
    JsonOptions.use(run);
    CsvOptions.use(run);
    Stored.open(run);
    return run.results();
  }

  /** Drift reports and rescued values, by the name of the file that keeps them. */
  public static Map<String, String> reports(SparkSession spark, Path release, Path work) {
    String[] json = {
      data(release, "data-keys.jsonl"),
      data(release, "drifted.jsonl"),
      data(release, "not-utf8.jsonl")
    };
    String csv = data(release, "drifted.csv");
    Map<String, String> reports = new TreeMap<>();
    reports.put("order.drift.json", OrderSchema.reader(spark).drift(json).toJson() + "\n");
    reports.put("price.drift.json", PriceSchema.reader(spark).drift(csv).toJson() + "\n");
    reports.put("order.rescued.jsonl", rescued(OrderSchema.reader(spark).rescuing().load(json)));
    reports.put("price.rescued.jsonl", rescued(PriceSchema.reader(spark).rescuing().load(csv)));
    return reports;
  }

  /** Leaves a stream's checkpoint and a Parquet file in the folder {@code work}. */
  public static void store(SparkSession spark, Path release, Path work) throws Exception {
    Stored.write(new Run(spark, release, work));
  }

  private static String data(Path release, String name) {
    return release.resolve("program/data").resolve(name).toString();
  }

  private static String rescued(Dataset<Row> rows) {
    return rows.select("_rescued").collectAsList().stream()
        .map(row -> row.getString(0) + "\n")
        .sorted()
        .collect(joining());
  }
}

package shop;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.DriftReport;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;

/** Reads by every route of {@code TypedReader}, and by the source's name. */
final class Routes {
  private Routes() {}

  static void use(Run run) throws IOException, SQLException {
    TypedReader<Visit> visits = VisitSchema.reader(run.spark);
    String json = run.file("{\"id\":1,\"page\":\"home\",\"due\":\"2024-02-29\"}\n");
    run.rows("json files", visits.json(json));
    run.rows("json texts", visits.json(texts(run, "[{\"id\":1},{\"id\":2}]")));
    run.rows("csv lines", visits.csv(texts(run, "page,id,due,seen,opens", "home,1,,,")));
    run.rows("csv files", PriceSchema.read(run.spark, run.program + "/samples/price.csv"));
    run.rows(
        "fromJson of a reader",
        texts(run, "{\"id\":\"one\"}").select(visits.rescuing().fromJson(col("value"))));

    String orc = run.work.resolve("orc").toString();
    run.spark.sql("SELECT 'home' AS PAGE, 1 AS id, true AS extra").write().orc(orc);
    run.rows("orc", visits.orc(orc));
    run.rows("format and load", visits.format("orc").load(orc));

    run.rows(
        "format(\"jsonsample\")",
        run.spark.read().format("jsonsample").schema("id INT, page STRING").load(json));
    run.spark.sql(
        "CREATE OR REPLACE TEMPORARY VIEW visits (id INT) USING jsonsample OPTIONS (path '"
            + json
            + "')");
    run.rows("USING jsonsample", run.spark.table("visits"));

    String bad = run.file("{\"id\":\"one\"}\n");
    run.failure("a bad record", () -> visits.json(bad).collectAsList());
    RuntimeException made = new BadRecordException("made by a user");
    run.value("BadRecordException", made.getMessage());

    jdbc(run, visits);
    drift(run, visits, json);
  }

  private static void jdbc(Run run, TypedReader<Visit> visits) throws SQLException {
    String url = "jdbc:h2:mem:shop";
    Properties none = new Properties();
    try (Connection connection = DriverManager.getConnection(url);
        Statement sql = connection.createStatement()) {
      sql.execute("CREATE TABLE visit (id INT, page VARCHAR(9), opens TIMESTAMP)");
      sql.execute("INSERT INTO visit VALUES (1, 'home', '2024-03-01 10:00:00'), (2, 'cart', NULL)");
      run.rows("jdbc", visits.jdbc(url, "visit", none));
      run.rows("jdbc by ranges", visits.jdbc(url, "visit", "id", 0, 4, 2, none));
      run.rows(
          "jdbc by predicates, with customSchema and preferTimestampNTZ",
          visits
              .option("customSchema", "ID BIGINT")
              .option("preferTimestampNTZ", true)
              .jdbc(url, "visit", new String[] {"id = 1"}, none));
    }
  }

  private static void drift(Run run, TypedReader<Visit> visits, String clean) throws IOException {
    run.value("isClean", visits.drift(clean).isClean());
    DriftReport report = visits.drift(run.file("{\"id\":1,\"referrer\":\"mail\"}\n"));
    run.value("isClean, with a new field", report.isClean());
    run.value("the report names the new field", report.toString().contains("referrer"));
    Path sample = run.work.resolve("written.jsonl");
    report.writeSample(sample);
    run.value("writeSample", Files.readString(sample));
  }

  private static Dataset<String> texts(Run run, String... texts) {
    return run.spark.createDataset(List.of(texts), Encoders.STRING());
  }
}

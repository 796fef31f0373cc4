package dev.jsonsample.connect;

import static dev.jsonsample.connect.Samples.EVERYTHING;
import static dev.jsonsample.connect.Samples.ORDER;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.jsonsample.Checked;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.spi.ToolProvider;
import org.apache.spark.SparkException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs each route of the generated classes from a client. {@code fromJson(String)} is the oracle.
 */
class ConnectIT {
  private static final Order EXPECTED = Order.fromJson(ORDER);
  private static final String WITHOUT_ID = "{\"q\": \"y\"}";

  private static ConnectServer server;
  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void connect(@TempDir Path home) throws Exception {
    server = new ConnectServer(home);
    spark = server.connect();
    String jar = home.resolve("job.jar").toString();
    String classes = ConnectServer.locationOf(Lambdas.class).toString();
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar, "-C", classes, "dev");
    spark.addArtifact(jar);
  }

  @AfterAll
  static void stop() {
    try (ConnectServer ended = server) {
      if (spark != null) {
        spark.stop();
      }
    }
  }

  @Test
  void theClientHasNoEngine() {
    assertThatThrownBy(() -> Class.forName("org.apache.spark.sql.catalyst.InternalRow"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  @Test
  void readsFilesByTheRules() throws IOException {
    Dataset<Order> orders = OrderSchema.read(spark, file("a.json", ORDER));

    assertThat(orders.collectAsList()).containsExactly(EXPECTED);
    assertThat(orders.select(OrderSchema.COLUMNS.buyer.born.typed()).collectAsList())
        .containsExactly(LocalDate.of(1990, 3, 2));
    assertThat(orders.select(OrderSchema.COLUMNS.buyer.typed()).collectAsList())
        .containsExactly(EXPECTED.getBuyer());
    assertThatThrownBy(() -> OrderSchema.read(spark, file("b.json", WITHOUT_ID)).collectAsList())
        .isInstanceOf(SparkException.class)
        .hasStackTraceContaining("b.json, line 1")
        .hasStackTraceContaining("required");
  }

  @Test
  void appliesRootAndOnly() throws IOException {
    String page = "{\"data\": [{\"kind\": \"view\", \"n\": []}, {\"kind\": \"click\", \"n\": 2}]}";
    TypedReader<Click> reader = ClickSchema.reader(spark);

    assertThat(reader.json(file("it's.json", page)).collectAsList())
        .map(Click::getN)
        .containsExactly(2L);
    assertThat(reader.json(texts(page)).collectAsList()).map(Click::getN).containsExactly(2L);
  }

  @Test
  void parsesAFoldersNameByItsFormat() throws IOException {
    file("placed_at=1709287200000/a.json", "{\"id\": 1}");

    assertThat(OrderSchema.read(spark, folder.toString()).collectAsList())
        .map(Order::getPlacedAt)
        .containsExactly(Instant.parse("2024-03-01T10:00:00Z"));
  }

  @Test
  void rescuesAndChecks() throws IOException {
    String bad = "{\"id\": 2, \"placed_at\": \"soon\"}";
    String path = file("a.json", ORDER + "\n" + bad);
    TypedReader<Order> reader = OrderSchema.reader(spark);

    List<Row> rescued = reader.rescuing().option("rescuedColumn", "r").load(path).collectAsList();
    assertThat(rescued.get(1).<String>getAs("r")).contains("soon");
    for (Dataset<Checked<Order>> read :
        List.of(reader.checked().load(path), reader.checked().json(texts(ORDER, bad)))) {
      List<Checked<Order>> checked = read.collectAsList();
      assertThat(checked).map(Checked::getValue).containsExactly(EXPECTED, null);
      assertThat(checked.get(0).getProblem()).isNull();
      assertThat(checked.get(1).getProblem().getText()).isEqualTo(bad);
    }
  }

  @Test
  void readsCsvFromFilesAndLines() throws IOException {
    String[] lines = {"item;id;day", "milk;2;03.04.2024"};
    TypedReader<Sale> reader = SaleSchema.reader(spark);

    for (Dataset<Sale> sales :
        List.of(reader.load(file("a.csv", String.join("\n", lines))), reader.csv(texts(lines)))) {
      assertThat(sales.collectAsList())
          .extracting(Sale::getId, Sale::getDay)
          .containsExactly(tuple(2L, LocalDate.of(2024, 4, 3)));
    }
    assertThat(reader.checked().csv(texts("item;id;day", "milk;;")).first().getProblem().getPath())
        .isEqualTo("id");
  }

  @Test
  void readsAndWritesAStream() throws Exception {
    file("in/a.json", ORDER);
    String out = folder.resolve("out").toString();

    OrderSchema.writeStream(OrderSchema.reader(spark).stream(folder.resolve("in").toString()))
        .option("checkpointLocation", folder.resolve("checkpoint").toString())
        .trigger(Trigger.AvailableNow())
        .start(out)
        .awaitTermination();

    assertThat(spark.read().textFile(out).collectAsList()).containsExactly(EXPECTED.toJson());
  }

  @Test
  void bindsParquetTablesAndDatabasesByName() {
    Dataset<Row> stored = spark.sql("SELECT '03.04.2024' AS DAY, int(2) AS ID");
    String parquet = folder.resolve("parquet").toString();
    String url = "jdbc:derby:memory:sales;create=true";
    stored.write().parquet(parquet);
    stored.createOrReplaceTempView("stored");
    stored.write().jdbc(url, "sales", new Properties());
    TypedReader<Sale> reader = SaleSchema.reader(spark);

    for (Dataset<Sale> sales :
        List.of(
            reader.parquet(parquet),
            reader.table("stored"),
            reader.jdbc(url, "sales", new Properties()),
            reader.format("jdbc").option("url", url).option("dbtable", "sales").load())) {
      assertThat(sales.collectAsList())
          .extracting(Sale::getId, Sale::getDay, Sale::getItem)
          .containsExactly(tuple(2L, LocalDate.of(2024, 4, 3), null));
    }
    String noIds = "(SELECT NULLIF(ID, 2) AS ID FROM sales) t";
    assertThatThrownBy(() -> reader.jdbc(url, noIds, new Properties()).collectAsList())
        .hasStackTraceContaining("required");
    assertThatThrownBy(() -> OrderSchema.reader(spark).checked().table("stored"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("checked() is for JSON and CSV");
  }

  @Test
  void parsesAndPrintsAColumn() {
    Dataset<Row> parsed = texts(ORDER).select(OrderSchema.fromJson(col("value")).as("order"));

    assertThat(parsed.select("order.*").as(OrderSchema.encoder()).collectAsList())
        .containsExactly(EXPECTED);
    assertThat(parsed.select(OrderSchema.toJson(col("order"))).first().getString(0))
        .isEqualTo(EXPECTED.toJson());
    assertThatThrownBy(() -> texts(WITHOUT_ID).select(OrderSchema.fromJson(col("value"))).first())
        .hasStackTraceContaining("required");
  }

  @Test
  void writesObjectsByTheRules() throws IOException {
    Path out = folder.resolve("out");

    OrderSchema.write(spark.createDataset(List.of(EXPECTED), OrderSchema.encoder()))
        .save(out.toString());

    assertThat(spark.read().textFile(out.toString()).collectAsList())
        .containsExactly(EXPECTED.toJson());
    Dataset<Order> withoutId = spark.createDataset(List.of(new Order()), OrderSchema.encoder());
    assertThatThrownBy(() -> OrderSchema.write(withoutId).save(folder + "/none"))
        .hasStackTraceContaining("required");
  }

  @Test
  void writesCsvFromOtherColumns() {
    String out = folder.resolve("out").toString();

    SaleSchema.write(spark.sql("SELECT date'2024-04-03' AS DAY, int(2) AS id")).save(out);

    assertThat(spark.read().textFile(out).collectAsList())
        .containsExactly("id;day;item", "2;03.04.2024;");
  }

  @Test
  void runsLambdasOnObjectsAndRecords() {
    Order next = Order.fromJson(ORDER);
    next.setId(2L);
    List<Everything> records =
        List.of(Everything.fromJson(EVERYTHING), Everything.fromJson("{\"flag\": null}"));

    assertThat(
            spark
                .createDataset(List.of(EXPECTED), OrderSchema.encoder())
                .map(Lambdas.nextId(), OrderSchema.encoder())
                .collectAsList())
        .containsExactly(next);
    assertThat(
            spark
                .createDataset(records, EverythingSchema.encoder())
                .map(Lambdas.copy(), EverythingSchema.encoder())
                .collectAsList())
        .isEqualTo(records);
  }

  @Test
  void readsRecordsAndVariants() {
    String envelope = "{\"payload\":{\"a\":[1]}}";

    assertThat(EverythingSchema.reader(spark).json(texts(EVERYTHING)).collectAsList())
        .containsExactly(Everything.fromJson(EVERYTHING));
    assertThat(EnvelopeSchema.reader(spark).json(texts(envelope)).first().getPayload())
        .hasToString("{\"a\":[1]}");
  }

  @Test
  void refusesDriftByName() {
    TypedReader<Order> reader = OrderSchema.reader(spark);

    assertThatThrownBy(() -> reader.drift("a.json"))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageStartingWith("drift does not work over Spark Connect.");
    assertThatThrownBy(() -> reader.drift(texts(ORDER)))
        .hasMessageStartingWith("drift does not work over Spark Connect.");
  }

  @Test
  void saysWhatAServerWithoutTheExtensionLacks() throws IOException {
    try (SparkSession plain = server.connect()) {
      plain.sql("DROP TEMPORARY FUNCTION jsonsample_internal_read");
      plain.sql("DROP TEMPORARY FUNCTION jsonsample_from_json");

      assertThatThrownBy(() -> OrderSchema.read(plain, "a.json"))
          .hasMessageContaining("spark.sql.extensions=dev.jsonsample.sql.JsonSampleExtensions");
      assertThatThrownBy(() -> plain.range(1).select(OrderSchema.fromJson(col("id"))).first())
          .hasMessageContainingAll("UNRESOLVED_ROUTINE", "jsonsample_from_json");
    }
  }

  private String file(String name, String content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content).toString();
  }

  private static Dataset<String> texts(String... texts) {
    return spark.createDataset(Arrays.asList(texts), Encoders.STRING());
  }
}

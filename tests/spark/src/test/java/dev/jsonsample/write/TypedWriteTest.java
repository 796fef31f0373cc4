package dev.jsonsample.write;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.write.Outputs.lines;
import static dev.jsonsample.write.Outputs.textIn;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generated methods {@code write} and {@code toJson}. */
class TypedWriteTest {
  private static final String RATES = "src/test/resources/samples/write/rates.csv";

  @TempDir Path folder;

  @Test
  void theSampleIsWrittenAsItWasRead() throws IOException {
    Dataset<Shipment> objects =
        spark().createDataset(shipments().collectAsList(), ShipmentSchema.encoder());

    ShipmentSchema.write(objects).save(folder + "/a");
    EnvelopeSchema.write(EnvelopeSchema.reader(spark()).json(lines(ShipmentSample.ENVELOPE)))
        .save(folder + "/b");
    CandleSchema.write(CandleSchema.reader(spark()).json(lines(ShipmentSample.CANDLE)))
        .save(folder + "/c");
    RateSchema.write(RateSchema.read(spark(), RATES)).save(folder + "/d");

    assertThat(textIn(folder))
        .isEqualTo(
            ShipmentSample.SHIPMENT
                + ShipmentSample.ENVELOPE
                + ShipmentSample.CANDLE
                + Files.readString(Path.of(RATES)));
    assertThat(ShipmentSchema.SCHEMA.json()).doesNotContain("bare").containsOnlyOnce("quoted");
  }

  @Test
  void partitionColumnsWithAFormatReadBack() {
    ShipmentSchema.write(shipments().withColumn("a.b", lit("eu")))
        .partitionBy("a.b", "day", "sent", "code")
        .option("compression", "gzip")
        .save(folder + "/json");
    Dataset<Rate> rates = RateSchema.read(spark(), RATES);
    RateSchema.write(rates).partitionBy("from").save(folder + "/csv");

    assertThat(ShipmentSchema.read(spark(), folder + "/json").collectAsList())
        .isEqualTo(shipments().collectAsList());
    assertThat(RateSchema.read(spark(), folder + "/csv").collectAsList())
        .hasSameElementsAs(rates.collectAsList());
  }

  @Test
  void foldersThatTheirFormatWouldMisreadAreRefused() {
    Dataset<Article> articles = ArticleSchema.reader(spark()).json(lines(ShipmentSample.ARTICLE));
    articles
        .withColumn("day", expr("DATE'2024-03-25'"))
        .write()
        .partitionBy("day")
        .json(folder + "/a");
    ArticleSchema.write(articles.withColumn("on", col("day")))
        .partitionBy("on")
        .save(folder + "/b");

    assertThatThrownBy(() -> ArticleSchema.write(articles).partitionBy("day").save(folder + "/c"))
        .hasMessageContaining("Cannot partition by day: ");
    assertThatThrownBy(() -> ArticleSchema.read(spark(), folder + "/a").collectAsList())
        .hasStackTraceContaining("expected DATE (yyyy-dd-MM). Rename the folder");
    assertThat(ArticleSchema.read(spark(), folder + "/b").first()).isEqualTo(articles.first());
  }

  @Test
  void foldersThatWouldLoseAValueAreRefused() {
    Dataset<Row> bytes = spark().sql("SELECT X'01' AS scan");
    Dataset<Row> repeatedHour =
        shipments().withColumn("sent", expr("TIMESTAMP'2024-11-03 06:30:00Z'"));
    DataFrameWriter<Shipment> bySent = ShipmentSchema.write(repeatedHour).partitionBy("sent");
    bySent.option("timeZone", "Europe/Paris").save(folder + "/a");

    assertThatThrownBy(() -> bySent.option("timeZone", "America/New_York").save(folder + "/b"))
        .hasStackTraceContaining("2024-11-03T01:30, which occurs twice in America/New_York");
    assertThatThrownBy(() -> ArticleSchema.write(bytes).partitionBy("scan").save(folder + "/c"))
        .hasMessageContaining("Cannot partition by scan: ");
  }

  @Test
  void toJsonMatchesNamesWithAnyCharacters() {
    Dataset<Article> articles = ArticleSchema.reader(spark()).json(lines(ShipmentSample.ARTICLE));
    Dataset<Row> rows =
        articles.selectExpr(
            "map('a', named_struct('b', 1.5, 'c d', array(1))) AS `x:y`",
            "round(1.25, 1)",
            "*",
            "1 > 2",
            "CAST(NULL AS STRUCT<a: INT>)",
            "INTERVAL 1 DAY");

    assertThat(rows.select(ArticleSchema.toJson(struct("*"))).first().getString(0))
        .isEqualTo(ShipmentSample.ARTICLE);
  }

  @Test
  void columnsThatHoldNoRecordOrTwoAreRefused() {
    Dataset<Row> joined = spark().sql("SELECT 7 AS code, 8 AS code");

    assertThatThrownBy(() -> toJson(joined, struct("*")))
        .hasStackTraceContaining("Cannot write code: the struct has two fields of that name");
    assertThatThrownBy(
            () -> toJson(joined, struct(expr("array(struct('a' AS port, 'b' AS port)) legs"))))
        .hasStackTraceContaining("Cannot write legs[].port: the struct has two fields of that");
    assertThatThrownBy(() -> toJson(shipments(), col("code")))
        .hasStackTraceContaining(
            "toJson takes a struct, such as struct(\"*\"), but the column is INT.");
    assertThatThrownBy(() -> ShipmentSchema.write(shipments().select(struct("*").as("value"))))
        .hasMessageStartingWith("Cannot write the Dataset: its columns are value, and none is");
  }

  @Test
  void aStreamIsWrittenInTheSamplesFormAndOnlyItsCommittedFilesAreRead() throws Exception {
    Path json = Files.createDirectories(folder.resolve("json"));
    Path csv = Files.createDirectories(folder.resolve("csv"));
    Files.writeString(json.resolve("a.json"), ShipmentSample.SHIPMENT);
    Files.copy(Path.of(RATES), csv.resolve("a.csv"));

    drain(ShipmentSchema.writeStream(ShipmentSchema.reader(spark()).stream(json.toString())), "a");
    drain(RateSchema.writeStream(RateSchema.reader(spark()).stream(csv.toString())), "b");

    assertThat(textIn(folder.resolve("out")))
        .isEqualTo(ShipmentSample.SHIPMENT + Files.readString(Path.of(RATES)));
    // A process that is killed leaves such files, which no batch has committed.
    Files.writeString(folder.resolve("out/a/part-9.json"), ShipmentSample.SHIPMENT + "{\"da");
    Files.copy(Path.of(RATES), folder.resolve("out/b/part-9.csv"));
    assertThat(ShipmentSchema.read(spark(), folder + "/out/a").collectAsList())
        .isEqualTo(shipments().collectAsList());
    assertThat(RateSchema.read(spark(), folder + "/out/b").collectAsList())
        .isEqualTo(RateSchema.read(spark(), RATES).collectAsList());
  }

  private void drain(DataStreamWriter<?> writer, String name) throws Exception {
    writer
        .option("checkpointLocation", folder + "/checkpoints/" + name)
        .trigger(Trigger.AvailableNow())
        .start(folder + "/out/" + name)
        .awaitTermination();
  }

  @Test
  void columnsAreBoundByNameAndTakeTheSchemasRules() throws IOException {
    Dataset<Row> rows =
        spark()
            .sql(
                "SELECT array(named_struct('port', 'Ulm', 'at', timestamp_seconds(5))) AS legs,"
                    + " tinyint(7) AS CODE, true AS other");
    String record = "{\"code\":\"7\",\"legs\":[{\"at\":\"5\",\"port\":\"Ulm\"}]";

    ShipmentSchema.write(rows).save(folder + "/out");

    assertThat(textIn(folder)).contains(record + ",\"other\":true}");
    assertThat(toJson(rows.withColumn("CODE", lit(7)), struct("*"))).isEqualTo(record + "}");
    assertThatThrownBy(() -> ShipmentSchema.write(rows.withColumn("CODE", lit(0.5))))
        .hasMessageContaining("code is DOUBLE in the source, but INT in the schema");
    assertThatThrownBy(() -> toJson(rows, struct("*")))
        .hasStackTraceContaining("Cannot write code: it is TINYINT, but INT in the schema.");
  }

  @Test
  void toJsonGivesTheBareRecordInTheSessionsZone() {
    SparkSession tokyo = spark().newSession();
    tokyo.conf().set("spark.sql.session.timeZone", "Asia/Tokyo");
    Dataset<Shipment> inTokyo =
        tokyo.createDataset(shipments().collectAsList(), ShipmentSchema.encoder());
    Column parsed = ShipmentSchema.fromJson(col("value"));

    assertThat(toJson(shipments(), struct("*"))).isEqualTo(ShipmentSample.RECORD);
    assertThat(toJson(inTokyo, struct("*"))).contains("01.03.2024 19:30");
    assertThat(toJson(lines(ShipmentSample.SHIPMENT), parsed)).isEqualTo(ShipmentSample.RECORD);
    assertThat(toJson(lines((String) null), parsed)).isNull();
  }

  @Test
  void whatWouldNotReadBackFailsTheWrite() {
    Dataset<Row> rows = shipments().toDF();

    assertFails(rows.withColumn("code", expr("int(null)")), "code is required, but is null");
    assertFails(
        rows.withColumn("legs", expr("array(named_struct('port', string(null)))")),
        "Cannot write legs[0].port: it is required, but is null.");
    assertFails(
        rows.withColumn("sent", expr("timestamp_seconds(1)")),
        "Cannot write sent: TIMESTAMP (dd.MM.yyyy HH:mm) cannot hold 1970-01-01T00:00:01Z");
  }

  private void assertFails(Dataset<Row> rows, String message) {
    assertThatThrownBy(
            () -> ShipmentSchema.write(rows).partitionBy("code").mode("append").save(folder + "/o"))
        .hasStackTraceContaining(message);
  }

  @Test
  void aTableKeepsTheRulesForLaterInserts() throws IOException {
    ShipmentSchema.write(shipments()).option("path", folder + "/t").saveAsTable("shipments");
    try {
      spark().sql("INSERT INTO shipments SELECT * FROM shipments");
      spark()
          .sql(
              "INSERT INTO shipments VALUES ('a', 7, DATE'2024-02-29', 1.5,"
                  + " array((timestamp_seconds(1709287200), 'Ulm'), null),"
                  + " TIMESTAMP'2024-03-01 10:30:00')");

      assertThat(textIn(folder)).isEqualTo(ShipmentSample.SHIPMENT.repeat(3));
    } finally {
      spark().sql("DROP TABLE shipments");
    }
  }

  @Test
  void aTableWithNoRulesIsWrittenByNone() throws IOException {
    spark()
        .sql(
            "CREATE TABLE days (day DATE, legs ARRAY<STRUCT<at: TIMESTAMP, port: STRING>>)"
                + " USING jsonsample LOCATION '"
                + folder
                + "'");
    try {
      shipments().select("day", "legs").write().insertInto("days");

      assertThat(textIn(folder))
          .isEqualTo(
              "{\"day\":\"2024-02-29\","
                  + "\"legs\":[{\"at\":\"2024-03-01T10:00:00Z\",\"port\":\"Ulm\"},null]}\n");
    } finally {
      spark().sql("DROP TABLE days");
    }
  }

  private static Dataset<Shipment> shipments() {
    return ShipmentSchema.reader(spark()).json(lines(ShipmentSample.SHIPMENT));
  }

  private static String toJson(Dataset<?> rows, Column struct) {
    return rows.select(ShipmentSchema.toJson(struct)).first().getString(0);
  }
}

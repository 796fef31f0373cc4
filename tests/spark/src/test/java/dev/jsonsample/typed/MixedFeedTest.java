package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.Rows.store;
import static dev.jsonsample.typed.Rows.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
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
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The types of {@link FeedSample}, on each route. */
class MixedFeedTest {
  @TempDir private Path folder;
  private String feed;

  @BeforeEach
  void writeFeed() throws IOException {
    Path data = Files.createDirectory(folder.resolve("feed"));
    write(data.resolve("a.json"), FeedSample.RECORDS + "{\"ping\":1}\n");
    feed = data.toString();
  }

  @Test
  void eachTypeReadsItsKindWhateverTheQuerySelects() {
    assertThat(PushSchema.read(spark(), feed).collectAsList())
        .extracting(push -> push.getBody().getRef())
        .containsExactly("main");
    Dataset<Issue> issues = IssueSchema.read(spark(), feed);
    Dataset<Long> refs = issues.select("body.ref").as(Encoders.LONG());

    assertThat(planOf(refs)).contains("struct<body:struct<ref:bigint>>");
    assertThat(refs.collectAsList()).containsExactly(17L, 18L);
    assertThat(issues.count()).isEqualTo(2);
    assertThat(sizes(PushSchema.reader(spark()).option("codegen", "true").load(feed)))
        .containsExactly(3L);
    assertThat(IssueSchema.reader(spark()).option("mode", "PERMISSIVE").load(feed).count())
        .isEqualTo(2);
    assertThat(IssueSchema.reader(spark()).option("only", "").load(feed).count()).isEqualTo(4);
  }

  @Test
  void aStreamReadsItsKind() throws Exception {
    PushSchema.reader(spark()).stream(feed)
        .writeStream()
        .format("memory")
        .queryName("pushes")
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();

    assertThat(sizes(spark().table("pushes"))).containsExactly(3L);
  }

  @Test
  void fromJsonGivesNullForAnotherKind() {
    Dataset<String> values = lines(FeedSample.RECORDS.split("\n"));
    List<Row> rows =
        values
            .select(PushSchema.fromJson(col("value")), IssueSchema.fromJson(col("value")))
            .collectAsList();

    assertThat(rows).extracting(row -> row.isNullAt(0)).containsExactly(false, true, true);
    assertThat(rows).extracting(row -> row.isNullAt(1)).containsExactly(true, false, false);
    assertThat(sizes(PushSchema.reader(spark()).json(values))).containsExactly(3L);
  }

  @Test
  void driftSeesNoOtherKind() {
    assertThat(PushSchema.reader(spark()).drift(feed).isClean()).isTrue();
  }

  @Test
  void theSchemaFileSelectsTheKindButADatasetsSchemaDoesNot() throws IOException {
    String file = "/META-INF/jsonsample/" + Push.class.getName() + ".schema.json";
    try (InputStream json = Push.class.getResourceAsStream(file)) {
      StructType stored = (StructType) DataType.fromJson(new String(json.readAllBytes(), UTF_8));

      assertThat(sizes(spark().read().format("jsonsample").schema(stored).load(feed)))
          .containsExactly(3L);
    }
    assertThat(PushSchema.read(spark(), feed).schema().json()).doesNotContain("only");
  }

  @Test
  void aPartitionFolderGivesTheKind() throws IOException {
    Path root = folder.resolve("byType");
    write(Files.createDirectories(root.resolve("type=push")).resolve("a.json"), "{\"size\":5}");
    write(Files.createDirectories(root.resolve("type=issue")).resolve("a.json"), "not JSON");

    assertThat(sizes(PushSchema.read(spark(), root.toString()))).containsExactly(5L);
    assertThat(PushSchema.reader(spark()).drift(root.toString()).isClean()).isTrue();
  }

  @Test
  void parquetAppliesTheMatchAsAFilter() throws IOException {
    String stored =
        store(
            folder,
            "parquet",
            "SELECT t AS TYPE, s AS size, named_struct('code', c) AS body"
                + " FROM VALUES ('push', 3, NULL), ('issue', NULL, 2), (NULL, NULL, 5) AS v(t, s, c)");
    Dataset<Push> pushes = PushSchema.reader(spark()).format("parquet").load(stored);
    Dataset<Issue> issues = IssueSchema.reader(spark()).format("parquet").load(stored);

    assertThat(sizes(pushes)).containsExactly(3L);
    assertThat(issues.collectAsList()).extracting(Issue::getType).containsExactly("issue");
    assertThat(planOf(issues)).contains("In(body.code, [1,2])");
  }

  @Test
  void aSourceWithoutTheColumnIsRefused() throws IOException {
    String stored = store(folder, "parquet", "SELECT 3 AS size");

    assertThatThrownBy(() -> PushSchema.reader(spark()).format("parquet").load(stored))
        .hasMessageContaining("Cannot select the records by type")
        .hasMessageContaining("set the option `only` to \"\"");
    assertThat(sizes(PushSchema.reader(spark()).format("parquet").option("only", "").load(stored)))
        .containsExactly(3L);
  }

  @Test
  void aDatabaseAppliesTheMatch() throws SQLException {
    String url = "jdbc:h2:mem:feed";
    try (Connection database = DriverManager.getConnection(url);
        Statement sql = database.createStatement()) {
      sql.execute(
          "CREATE TABLE t (refund BOOLEAN, cents INT) AS VALUES (TRUE, 5), (FALSE, 6), (NULL, 7)");
      Dataset<Refund> refunds = RefundSchema.reader(spark()).jdbc(url, "t", new Properties());

      assertThat(refunds.collectAsList()).extracting(Refund::getCents).containsExactly(5L);
      assertThat(planOf(refunds)).containsPattern("PushedFilters: .*\\*EqualTo\\(REFUND,true\\)");
    }
  }

  @Test
  void csvKeepsARescuedRowOfUnknownKind() {
    Dataset<String> csv = lines("refund,cents", "true,5", "false,6", "maybe,7", ",8");
    Dataset<Row> rows = RefundSchema.reader(spark()).rescuing().csv(csv);

    assertThat(rows.select("cents").as(Encoders.LONG()).collectAsList()).containsExactly(5L, 7L);
  }

  private static List<Long> sizes(Dataset<?> pushes) {
    return pushes.select("size").as(Encoders.LONG()).collectAsList();
  }
}

package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.VisitSchema.COLUMNS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnarBindingTest {
  @JsonSample(
      json = "{\"a\": {\"b\": {\"c\": {\"id\": \"x\", \"n\": 1, \"plain\": true}}}}",
      hints = @Hint(path = "a.b.c.id", required = true))
  interface DeepSample {}

  @JsonSample(
      json =
          "{\"runs\": [{\"by\": \"x\", \"on\": {\"k\": 20240229}}], \"top\": {\"at\": 1, \"n\": 1}}",
      hints = {
        @Hint(path = "runs[].by", required = true),
        @Hint(path = "runs[].on", type = "MAP<STRING, DATE>", format = "yyyyMMdd"),
        @Hint(path = "top.at", type = "TIMESTAMP", format = "epochSeconds")
      })
  interface LogSample {}

  /** Other names, types and order than the schema's, with fields missing and to spare. */
  private static final String UNLIKE =
      "SELECT 'x' AS spare, named_struct('spare', 1, 'AGE', 36, 'name', 'Ada', 'home',"
          + " named_struct('city', 'Ulm')) AS USER, 7 AS Id, array(named_struct('ms', 5S)) AS pages";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void dropsAddsAndWidensByName(String format) throws IOException {
    Dataset<Visit> visits = read(format, UNLIKE);

    assertThat(visits.schema().catalogString()).isEqualTo(VisitSchema.SCHEMA.catalogString());
    assertThat(visits.first())
        .hasToString(
            "Visit{at=null, day=null, id=7, labels=null, pages=[Pages{ms=5, url=null}], price=null,"
                + " user=User{age=36, home=UserHome{city=Ulm, zip=null}, name=Ada}}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void pushesFiltersAndPrunesNestedFields(String format) throws IOException {
    Dataset<Visit> visits = read(format, UNLIKE);

    assertThat(planOf(visits.where(COLUMNS.user.home.city.equalTo("Ulm")).select(COLUMNS.user.age)))
        .contains(
            "EqualTo(user.home.city,Ulm)",
            "ReadSchema: struct<user:struct<age:int,home:struct<city:string>>>");
    assertThat(planOf(visits.where(COLUMNS.id.gt(5)))).contains("Or(GreaterThan(id,5),IsNull(id))");
    assertThat(planOf(visits.where(COLUMNS.user.age.gt(5)))).contains("GreaterThan(user.age,5)");
    assertThat(planOf(visits.where(COLUMNS.user.name.equalTo("Ada"))))
        .contains("EqualTo(user.name,Ada)");
    assertThat(visits.where(COLUMNS.id.gt(5).and(COLUMNS.user.name.equalTo("Ada"))).count())
        .isOne();
  }

  /** A view cannot be asked for the schema's fields, as files can. */
  @ParameterizedTest
  @ValueSource(strings = {"parquet", ""})
  void pushesAndPrunesInATableOfEitherSourceApi(String v1Sources) throws IOException {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.sources.useV1SourceList", v1Sources);
    session.read().parquet(Rows.store(folder, "parquet", UNLIKE)).createOrReplaceTempView("t");
    Dataset<Long> ages =
        VisitSchema.reader(session)
            .table("t")
            .where(COLUMNS.id.gt(5))
            .select(COLUMNS.user.age.typed());

    assertThat(planOf(ages))
        .contains(
            "Or(GreaterThan(Id,5),IsNull(Id))", "ReadSchema: struct<USER:struct<AGE:int>,Id:int>");
    assertThat(ages.collectAsList()).containsExactly(36L);
  }

  @Test
  void aFilterThatAV2SourceTookOverIsNotLost() {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.sources.useV1SourceList", "");
    spark().sql("SELECT 1L AS id").write().parquet(folder + "/day=2024-01-01");
    spark().sql("SELECT 1L AS id").write().parquet(folder + "/day=2024-01-02");
    session.read().parquet(folder.toString()).createOrReplaceTempView("t");

    assertThat(
            VisitSchema.reader(session).table("t").where("id = 1 AND day = '2024-01-02'").count())
        .isOne();
  }

  @Test
  void pushesAndPrunesThroughConversionsAtAnyDepth() throws IOException {
    String files =
        Rows.store(
            folder,
            "parquet",
            "SELECT named_struct('b', named_struct('c', named_struct('id', 'x', 'n', 5, 'plain', true))) AS a"
                + " UNION ALL SELECT named_struct('b', null) UNION ALL SELECT null");
    Dataset<Deep> rows = DeepSchema.reader(spark()).parquet(files);
    DeepSchema.ABCColumns leaves = DeepSchema.COLUMNS.a.b.c;
    Dataset<Boolean> query =
        rows.where(leaves.n.gt(4).and(leaves.id.equalTo("x"))).select(leaves.plain.typed());

    assertThat(planOf(query)).contains("GreaterThan(a.b.c.n,4)", "EqualTo(a.b.c.id,x)");
    assertThat(query.collectAsList()).containsExactly(true);
    assertThat(planOf(rows.select(leaves.n)))
        .contains("ReadSchema: struct<a:struct<b:struct<c:struct<n:int>>>>");
    assertThat(rows.select(leaves.id.typed()).collectAsList())
        .containsExactlyInAnyOrder("x", null, null);
    assertThat(rows.where(leaves.id.isNull()).count()).isEqualTo(2);
  }

  @Test
  void hintsReachIntoArraysAndMaps() throws IOException {
    String query =
        "SELECT array(named_struct('by', %s, 'on', map('k', 20240229)), null) AS runs,"
            + " named_struct('at', 60, 'n', 1L) AS top";
    TypedReader<Log> reader = LogSchema.reader(spark());
    Dataset<Log> logs = reader.parquet(Rows.store(folder, "parquet", String.format(query, "'x'")));

    assertThat(logs.first())
        .hasToString(
            "Log{runs=[Runs{by=x, on={k=2024-02-29}}, null], top=Top{at=1970-01-01T00:01:00Z, n=1}}");
    assertThat(planOf(logs.where(LogSchema.COLUMNS.top.n.gt(0)))).contains("GreaterThan(top.n,0)");
    assertMisfit(
        reader.parquet(Rows.store(folder, "parquet", String.format(query, "string(null)"))),
        "runs[].by is required");
  }

  @Test
  void readsAColumnThatOnlySomeFilesHave() throws IOException {
    String older = Rows.store(folder, "parquet", "SELECT 1L AS id, 'x' AS spare");
    String newer = Rows.store(folder, "parquet", "SELECT 2L AS id, map('k', 'v') AS labels");
    String newest = Rows.store(folder, "parquet", "SELECT 3L AS id, DATE'2024-01-01' AS day");
    Dataset<Visit> visits = VisitSchema.reader(spark()).parquet(older, newer, newest);

    assertThat(visits.where(COLUMNS.labels.isNotNull().or(COLUMNS.day.isNotNull())).count())
        .isEqualTo(2);
  }

  @Test
  void listsEveryMismatchBeforeReading() {
    String query =
        "SELECT 1.5D AS price, named_struct('name', X'01', 'age', true) AS user, map(1, 'a') AS labels,"
            + " array(named_struct('ms', 0.5D)) AS pages";

    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("parquet", query))
        .withMessageContainingAll(
            "id is required, but the source has no such column",
            "price is DOUBLE in the source, but DECIMAL(6,2) in the schema",
            "user.name is BINARY in the source, but STRING",
            "user.age is BOOLEAN in the source, but BIGINT",
            "labels is MAP<INT, STRING> in the source",
            "pages[].ms is DOUBLE in the source, but BIGINT");
  }

  @Test
  void aNullInARequiredFieldFailsTheQueriesThatReadIt() throws IOException {
    Dataset<Visit> visits =
        read(
            "parquet",
            "SELECT bigint(null) AS id, named_struct('name', string(null), 'age', 1L) AS user");

    assertThat(visits.select(COLUMNS.user.age.typed()).first()).isOne();
    assertMisfit(
        visits.where(COLUMNS.id.equalTo(1)).select(COLUMNS.user.age), ".parquet: id is required");
    assertMisfit(visits.select(COLUMNS.user.name), "user.name is required");
  }

  @Test
  void storedTextThatAHintCannotReadFails() throws IOException {
    Dataset<Visit> visits =
        read("parquet", "SELECT 1 AS id, '2024-01-31' AS day, '12345.6' AS price");

    assertMisfit(visits.select(COLUMNS.day), "DATE (dd/MM/yyyy)");
    assertMisfit(visits.select(COLUMNS.price), "12345.6");
  }

  private Dataset<Visit> read(String format, String query) throws IOException {
    return VisitSchema.reader(spark()).format(format).load(Rows.store(folder, format, query));
  }

  private static void assertMisfit(Dataset<?> query, String message) {
    assertThatThrownBy(query::collectAsList)
        .rootCause()
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining(message);
  }
}

package dev.jsonsample.json;

import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.filter.RecordFilter;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.LongAccumulator;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import scala.collection.Iterable;

/** Each query runs with pushdown and without, and must end in the same way. */
class FilterPushdownTest {
  private static final String PUSHDOWN = "spark.sql.json.filterPushdown.enabled";
  private static final String SCHEMA = "id INT, s STRUCT<k: STRING, n: INT>";

  /** The reader keeps the first round untested, and tests all of the second. */
  private static final int RECORDS = 2 * RecordFilter.ROUND;

  private static final int LATE = RECORDS - 10;

  private final SparkSession spark = LocalSpark.spark().newSession();
  @TempDir private Path folder;

  /** How many rows the scan of the last query gave, with pushdown. */
  private long rowsScanned;

  @BeforeEach
  void useSession() {
    SparkSession.setActiveSession(spark);
    spark.conf().set("spark.sql.adaptive.enabled", false);
  }

  @AfterEach
  void restoreSession() {
    SparkSession.setActiveSession(LocalSpark.spark());
  }

  @Test
  void randomConditionsGiveTheSameRowsAndErrors() throws Throwable {
    RandomFilters random = new RandomFilters(Long.getLong("filters.seed", 1));
    write(
        "a.json",
        RECORDS,
        id -> id < RecordFilter.ROUND ? RandomFilters.nulls() : random.record(id));
    int rounds = Integer.getInteger("filters.rounds", 12);
    List<Long> scanned = new ArrayList<>();
    for (DecoderKind decoder : DecoderKind.values()) {
      Dataset<Row> read = read(RandomFilters.ddl(), Map.of("codegen", decoder.option));
      decoder.run(
          kind -> {
            for (int round = 0; round < rounds / 2; round++) {
              spark.conf().set("spark.sql.ansi.enabled", round % 2 == 0);
              String condition = random.condition(3);
              sameEitherWay(() -> read.where(condition).select("id"));
              scanned.add(rowsScanned);
            }
          });
    }
    assertThat(scanned).filteredOn(rows -> rows < RECORDS).hasSizeGreaterThan(rounds / 2);
  }

  @ParameterizedTest
  @EnumSource
  void eachTypeComparesAsInSpark(DecoderKind decoder) throws Throwable {
    RandomFilters random = new RandomFilters(2);
    write("a.json", RECORDS, random::record);
    Dataset<Row> read = read(RandomFilters.ddl(), Map.of("codegen", decoder.option));
    // Each record is judged by the one equality that its id selects.
    List<String> cases = new ArrayList<>();
    long count = RandomFilters.equalities().count();
    RandomFilters.equalities().forEach(each -> cases.add("WHEN " + cases.size() + " THEN " + each));
    String condition =
        String.format(
            "id >= %s AND CASE id %% %s %s END",
            RecordFilter.ROUND, count, String.join(" ", cases));

    List<String> rows = new ArrayList<>();
    decoder.run(kind -> rows.addAll(sameEitherWay(() -> read.where(condition).select("id"))));

    assertThat(rows).hasSizeGreaterThan(50);
    assertThat(rowsScanned).isEqualTo(RecordFilter.ROUND + rows.size());
  }

  @Test
  void aDroppedRecordCostsNoRow() throws IOException {
    writeWith(LATE, "{'s':{'k':'y','k':'\\u0078'},'id':-1}");
    Supplier<Dataset<Row>> query = () -> read(SCHEMA, Map.of()).where("S.K = 'x'").select("id");

    assertThat(sameEitherWay(query)).containsExactly("[-1]");
    assertThat(rowsScanned).isEqualTo(RecordFilter.ROUND + 1);
    assertThat(query.get().queryExecution().executedPlan().toString())
        .contains("Format: jsonsample filtering on s.k");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "encoding      | UTF-8         | {'s':{'k':'y','n':'bad'}} | expected INT but found",
        "encoding      | UTF-8         | {'s':{'k':'y'},'id':1,}   | expected a key",
        "mode          | FAILFAST      | {'s':{'k':'y','n':'bad'}} | bad",
        "mode          | PERMISSIVE    | {'s':{'k':'x','n':'bad'}} | [null,[x,null],",
        "rescuedColumn | _corrupt_record | {'s':{'k':'x','n':'bad'}} | [null,[x,null],{\"s.n\""
      })
  void aBadRecordBehavesAsWithoutPushdown(String option, String value, String bad, String outcome)
      throws IOException {
    writeWith(LATE, bad);
    Dataset<Row> read = read(SCHEMA + ", _corrupt_record STRING", Map.of(option, value));

    assertThat(sameEitherWay(() -> read.where("s.k = 'x'")))
        .singleElement()
        .asString()
        .contains(outcome);
  }

  @Test
  void filtersOnTheRescuedColumn() throws IOException {
    writeWith(LATE, "{'id':'bad'}");
    Dataset<Row> read = read(SCHEMA + ", r STRING", Map.of("rescuedColumn", "r"));

    assertThat(sameEitherWay(() -> read.where("r IS NOT NULL").select("r")))
        .containsExactly("[{\"id\":\"bad\"}]");
    assertThat(rowsScanned).isEqualTo(RecordFilter.ROUND + 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cast(s.k AS INT) > 0", "assert_true(s.k != 'text') IS NULL"})
  void anEarlierConditionStillFailsAtARecordThatALaterOneDrops(String failing) throws IOException {
    spark.conf().set("spark.sql.ansi.enabled", true);
    writeWith(LATE, "{'s':{'k':'text'}}");
    Dataset<Row> read = read(SCHEMA, Map.of("ignoreCorruptFiles", "true"));

    assertThat(sameEitherWay(() -> read.where(failing + " AND s.n = -1")))
        .singleElement()
        .asString()
        .contains("text");
  }

  @Test
  void aUdfRunsAsOftenAsWithoutPushdown() throws IOException {
    writeWith(0, "{}");
    LongAccumulator calls = spark.sparkContext().longAccumulator();
    UDF1<Integer, Boolean> counting =
        id -> {
          calls.add(1);
          return true;
        };

    read(SCHEMA, Map.of())
        .where(
            col("s.n")
                .gt(LATE)
                .and(udf(counting, DataTypes.BooleanType).apply(col("id")))
                .and(col("id").lt(0)))
        .collectAsList();

    assertThat(calls.sum()).isEqualTo(RECORDS - LATE - 1);
  }

  @Test
  void valuesFromFolderNamesAndDefaultsAreLeftToSpark() throws IOException {
    Files.createDirectory(folder.resolve("p=1"));
    write("p=1/a.json", RECORDS, id -> "{\"p\":2,\"id\":" + id + "}");
    Metadata defaultOfSeven = Metadata.fromJson("{\"EXISTS_DEFAULT\":\"7\"}");
    StructType schema = StructType.fromDDL("id INT, p INT").add("d", "int", true, defaultOfSeven);
    Dataset<Row> read = spark.read().format("jsonsample").schema(schema).load(folder.toString());

    assertThat(sameEitherWay(() -> read.where("d = 7 AND id > 600 AND p + id = 701")))
        .containsExactly("[700,7,1]");
    assertThat(rowsScanned).isLessThan(RECORDS);
  }

  @Test
  void scansWithOtherFiltersAreNotShared() throws IOException {
    writeWith(0, "{}");
    read(SCHEMA, Map.of()).createOrReplaceTempView("t");
    String query =
        "SELECT (SELECT count(id) FROM t WHERE s.n < 600), (SELECT count(id) FROM t WHERE s.n > 600)";

    assertThat(spark.sql(query).first().toString()).isEqualTo("[599," + (RECORDS - 601) + "]");
  }

  @Test
  void followsACollation() throws IOException {
    assumeFalse(spark.version().startsWith("3."), "Spark 4 has collations");
    writeWith(LATE, "{'s':{'k':'É'},'id':-1}");
    Dataset<Row> read = read("id INT, s STRUCT<k: STRING COLLATE UTF8_LCASE>", Map.of());

    assertThat(sameEitherWay(() -> read.where("s.k = 'é'").select("id"))).containsExactly("[-1]");
    assertThat(rowsScanned).isEqualTo(RecordFilter.ROUND + 1);
  }

  @Test
  void pausesWhileMostRecordsPass() throws IOException {
    write("a.json", 2 * RECORDS, id -> "{\"id\":" + id % 8 + "}");

    sameEitherWay(() -> read(SCHEMA, Map.of()).where("id > 0"));

    assertThat(rowsScanned).isEqualTo(2 * RECORDS - RecordFilter.ROUND / 8);
  }

  /** The rows as text, or else the message of the failure. */
  private List<String> sameEitherWay(Supplier<Dataset<Row>> query) {
    spark.conf().set(PUSHDOWN, false);
    List<String> without = outcomeOf(query.get());
    spark.conf().set(PUSHDOWN, true);
    Dataset<Row> pushed = query.get();
    assertThat(outcomeOf(pushed))
        .as(pushed.queryExecution().logical().toString())
        .isEqualTo(without);

    Iterable<?> leaves =
        (Iterable<?>) SparkInternals.call(pushed.queryExecution().executedPlan(), "collectLeaves");
    rowsScanned = ((SparkPlan) Scala.toJavaList(leaves).get(0)).longMetric("numOutputRows").value();
    return without;
  }

  private static List<String> outcomeOf(Dataset<Row> query) {
    try {
      return query.collectAsList().stream().map(Row::toString).collect(toList());
    } catch (Exception failure) {
      Throwable cause = failure.getCause() == null ? failure : Throwables.getRootCause(failure);
      return List.of(String.valueOf(cause.getMessage()));
    }
  }

  private Dataset<Row> read(String ddl, Map<String, String> options) {
    return spark.read().format("jsonsample").schema(ddl).options(options).load(folder.toString());
  }

  /** Sound records, and one other, in which single quotes stand for double ones. */
  private void writeWith(int position, String other) throws IOException {
    IntFunction<String> usual = id -> String.format("{'id':%1$d,'s':{'k':'%1$d','n':%1$d}}", id);
    write("a.json", RECORDS, id -> (id == position ? other : usual.apply(id)).replace('\'', '"'));
  }

  private void write(String file, int count, IntFunction<String> records) throws IOException {
    Files.write(
        folder.resolve(file), IntStream.range(0, count).mapToObj(records).collect(toList()));
  }
}

package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.internal.source.csv.CsvSource;
import dev.jsonsample.internal.spark.plan.NestedPruning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark shares the work of equal plans. Reads that can give different rows must not be equal. */
class SharedScansTest {
  @JsonSample(
      name = "DayFirst",
      json = RECORD,
      hints = {
        @Hint(path = "d", type = "DATE", format = "dd/MM/yyyy"),
        @Hint(path = "items[].d", type = "DATE", format = "dd/MM/yyyy")
      })
  @JsonSample(
      name = "MonthFirst",
      json = RECORD,
      hints = {
        @Hint(path = "d", type = "DATE", format = "MM/dd/yyyy"),
        @Hint(path = "items[].d", type = "DATE", format = "MM/dd/yyyy")
      })
  interface Samples {}

  private static final String RECORD =
      "{\"d\": \"01/02/2024\", \"items\": [{\"d\": \"01/02/2024\", \"n\": 1}]}";

  private final SparkSession session = spark().newSession();
  private final TypedReader<DayFirst> dayFirst = DayFirstSchema.reader(session);
  private final TypedReader<MonthFirst> monthFirst = MonthFirstSchema.reader(session);

  @TempDir Path folder;

  @AfterEach
  void clearCache() {
    session.catalog().clearCache();
  }

  @ParameterizedTest
  @ValueSource(strings = {"d", "items.d[0]"})
  void jsonInTwoFormats(String date) throws IOException {
    String file = write(folder.resolve("a.json"), RECORD);

    assertNeverShared(dayFirst.json(file), monthFirst.json(file), date);
  }

  @Test
  void columnsInTwoFormats() throws IOException {
    Dataset<String> texts = session.read().textFile(write(folder.resolve("a.json"), RECORD));

    assertNeverShared(
        texts.select(dayFirst.fromJson(col("value")).as("v")),
        texts.select(monthFirst.fromJson(col("value")).as("v")),
        "v.d");
  }

  @Test
  void csvInTwoFormats() throws IOException {
    String file = write(folder.resolve("a.csv"), "d\n01/02/2024\n");
    String source = CsvSource.class.getName();
    Function<StructType, Dataset<Row>> read =
        schema ->
            session
                .read()
                .format(source)
                .schema(new StructType().add(schema.apply("d")))
                .load(file);

    assertNeverShared(read.apply(DayFirstSchema.SCHEMA), read.apply(MonthFirstSchema.SCHEMA), "d");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"jsonsample.required\":true}",
        "{\"jsonsample.key\":\"N\"}",
        "{\"jsonsample.quoted\":true}"
      })
  void prunedScansDifferByEachRule(String rule) throws IOException {
    String file = write(folder.resolve("a.json"), "{}");
    NestedPruning.RULE.install(session);
    Function<String, Dataset<Row>> read =
        metadata -> {
          StructType s =
              StructType.fromDDL("x INT").add("n", "int", true, Metadata.fromJson(metadata));
          return ours(new StructType().add("s", s), file).select("s.n");
        };

    assertThat(planOf(read.apply(rule))).contains("struct<s:struct<n:int>>");
    assertThat(sameScan(read.apply(rule), read.apply(rule))).isTrue();
    assertThat(sameScan(read.apply(rule), read.apply("{}"))).isFalse();
  }

  @Test
  void ourReadNeverAnswersForSparks() throws IOException {
    String file = write(folder.resolve("a.json"), "{\"a\":1}{\"a\":2}\n");
    StructType schema = StructType.fromDDL("a BIGINT");
    Supplier<Dataset<Row>> sparks = () -> session.read().schema(schema).json(file);
    ours(schema, file).createOrReplaceTempView("ours");
    sparks.get().createOrReplaceTempView("sparks");

    assertThat(sumsOf("ours", "sparks")).isEqualTo("3 1");
    assertThat(sumsOf("sparks", "ours")).isEqualTo("1 3");
    assertThat(ours(schema, file).cache().count()).isEqualTo(2);
    assertThat(sparks.get().count()).isOne();
    clearCache();
    assertThat(sparks.get().cache().count()).isOne();
    assertThat(ours(schema, file).count()).isEqualTo(2);
  }

  /** Under a mode the selected columns decide which rows are dropped. */
  @Test
  void subqueriesMergeOnlyAsSparksDo() throws IOException {
    String file = write(folder.resolve("a.json"), "{\"a\":1,\"b\":\"x\"}\n{\"a\":2,\"b\":4}\n");
    List<Row> sums = new ArrayList<>();
    for (String format : List.of("json", "jsonsample")) {
      session
          .read()
          .format(format)
          .option("mode", "DROPMALFORMED")
          .schema("a INT, b INT")
          .load(file)
          .createOrReplaceTempView("t");
      sums.add(session.sql("SELECT (SELECT sum(a) FROM t), (SELECT sum(b) FROM t)").first());
    }

    assertThat(sums.get(1)).isEqualTo(sums.get(0));
  }

  private Dataset<Row> ours(StructType schema, String file) {
    return session.read().format("jsonsample").schema(schema).load(file);
  }

  private String sumsOf(String first, String second) {
    String query =
        String.format("SELECT (SELECT sum(a) FROM %s), (SELECT sum(a) FROM %s)", first, second);
    return session.sql(query).first().mkString(" ");
  }

  private static boolean sameScan(Dataset<?> one, Dataset<?> other) {
    return one.queryExecution().sparkPlan().sameResult(other.queryExecution().sparkPlan());
  }

  /** By exchange reuse, by merging subqueries, and by the cache. */
  private void assertNeverShared(Dataset<?> february, Dataset<?> january, String date) {
    Dataset<Row> first = february.selectExpr(date + " AS d");
    Dataset<Row> second = january.selectExpr(date + " AS d");
    first.createOrReplaceTempView("one");
    second.createOrReplaceTempView("other");

    assertThat(first.distinct().union(second.distinct()).collectAsList())
        .map(Row::mkString)
        .containsExactly("2024-02-01", "2024-01-02");
    assertThat(
            session
                .sql("SELECT (SELECT max(d) FROM one), (SELECT max(d) FROM other)")
                .first()
                .mkString(" "))
        .isEqualTo("2024-02-01 2024-01-02");
    first.cache();
    assertThat(second.first().mkString()).isEqualTo("2024-01-02");
  }
}

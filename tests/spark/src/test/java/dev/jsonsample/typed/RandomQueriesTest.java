package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.write;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.json.DecoderKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Our optimizer rules change no result of a typed read, and no plan of any other. The property
 * {@code jsonsample.queries} asks for more queries.
 */
class RandomQueriesTest {
  private static final int QUERIES = Integer.getInteger("jsonsample.queries", 30);
  private static final String GUARDED = "if(s IS NULL, false, cast(p AS INT) > 1)";

  @TempDir static Path folder;
  private static String files;

  private final SparkSession session = spark().newSession();

  @BeforeAll
  static void writeFiles() {
    files = RandomQueries.store(folder);
  }

  /**
   * The plain rows are held in memory, where a query on them costs no job. Every query runs on
   * Parquet, and a few run again on JSON, with each decoder in turn.
   */
  @Test
  void aTypedReadGivesWhatAPlainReadGives() throws Throwable {
    Dataset<Row> stored = spark().read().parquet(files);
    SparkSession plain = spark().newSession();
    plain
        .createDataFrame(stored.collectAsList(), stored.schema())
        .createOrReplaceTempView("baskets");
    BasketSchema.reader(session).parquet(files).createOrReplaceTempView("baskets");

    RandomQueries random = new RandomQueries(1);
    List<String> queries =
        Stream.generate(() -> random.next("baskets")).limit(QUERIES).collect(toList());
    Map<String, List<String>> expected =
        queries.stream().distinct().collect(toMap(identity(), query -> rowsOf(plain, query)));
    Consumer<String> check =
        query -> assertThat(rowsOf(session, query)).as(query).isEqualTo(expected.get(query));
    queries.forEach(check);

    String json = folder.resolve("json").toString();
    stored.write().partitionBy("p").json(json);
    int share = QUERIES / 6;
    for (int round = 0; round < 2; round++) {
      DecoderKind decoder = DecoderKind.inTurn(round);
      BasketSchema.reader(session)
          .option("codegen", decoder.option)
          .json(json)
          .createOrReplaceTempView("baskets");
      int first = round * share;
      decoder.run(kind -> queries.subList(first, first + share).forEach(check));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"items[0].n > 1", "exists(items, x -> x.n > 1)", "byKey['k'].n > 1"})
  void filtersOnARequiredFieldInsideAContainer(String filter) {
    session.conf().set("spark.sql.ansi.enabled", false);

    assertThat(BasketSchema.reader(session).parquet(files).where(filter).count())
        .isPositive()
        .isEqualTo(session.read().parquet(files).where(filter).count());
  }

  @Test
  void otherSourcesKeepTheirPlans() throws IOException {
    Dataset<Row> parquet = session.read().parquet(files);
    parquet.createOrReplaceTempView("parquet");
    String json = write(folder.resolve("baskets.json"), "{}");
    session.read().schema(parquet.schema()).json(json).createOrReplaceTempView("json");
    // The optimizer makes the same of this as of our conversions.
    parquet
        .withColumn("s", col("s").withField("deep.w", col("s.deep.w").cast("long")))
        .createOrReplaceTempView("updated");
    RandomQueries random = new RandomQueries(2);
    List<String> queries = new ArrayList<>();
    for (int i = 0; i < QUERIES; i++) {
      List.of("parquet", "json", "updated").forEach(view -> queries.add(random.next(view)));
    }
    List<String> before = queries.stream().map(this::optimizedPlan).collect(toList());

    TypedReader<Basket> reader = BasketSchema.reader(session);
    reader.parquet(files);
    reader.stream(json);

    for (int i = 0; i < queries.size(); i++) {
      assertThat(optimizedPlan(queries.get(i))).as(queries.get(i)).isEqualTo(before.get(i));
    }
    Object rules = SparkInternals.call(session.experimental(), "extraOptimizations");
    assertThat(((scala.collection.Iterable<?>) rules).size()).as("rules installed").isEqualTo(6);
  }

  @Test
  void aUsersNullCheckStaysAroundWhatItGuards() {
    session.conf().set("spark.sql.ansi.enabled", true);
    Dataset<Basket> typed = BasketSchema.reader(session).parquet(files);

    assertThat(session.read().parquet(files).where(GUARDED).count()).isEqualTo(20);
    assertThat(typed.where(GUARDED).count()).isEqualTo(20);
    assertThat(typed.where("if(s IS NULL, false, id >= 0 AND cast(p AS INT) > 1)").count())
        .isEqualTo(20);
  }

  @Test
  void aUsersNullCheckOnAStructThatNeedsNoConversionStays() {
    session.conf().set("spark.sql.ansi.enabled", true);
    String stored = folder.resolve("converted").toString();
    BasketSchema.reader(session).parquet(files).write().partitionBy("p").parquet(stored);

    assertThat(PlainBasketSchema.reader(session).parquet(stored).where(GUARDED).count())
        .isEqualTo(20);
  }

  @JsonSample(json = "{\"id\": 1, \"s\": {\"w\": 1}}", hints = @Hint(path = "id", required = true))
  interface PlainBasketSample {}

  private String optimizedPlan(String query) {
    return session
        .sql(query)
        .queryExecution()
        .optimizedPlan()
        .toString()
        .replaceAll("(#|_)\\d+", "");
  }

  private static List<String> rowsOf(SparkSession session, String query) {
    return session.sql(query).collectAsList().stream()
        .map(Row::toString)
        .sorted()
        .collect(toList());
  }
}

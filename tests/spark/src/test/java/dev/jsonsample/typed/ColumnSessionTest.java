package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.ColumnParser;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A column belongs to no session, so it takes the settings of the one that runs it. */
class ColumnSessionTest {
  @JsonSample(
      json = "{\"at\": \"2024-01-01T09:00:00\", \"n\": 1}",
      hints = @Hint(path = "at", type = "TIMESTAMP"))
  interface TickSample {}

  private static final String TICK = "{\"at\": \"2024-01-01T09:00:00\", \"n\": 1}";
  private static final Column AT = TickSchema.fromJson(col("value")).getField("at");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "Asia/Tokyo, CORRECTED, 2024-01-01T00:00:00Z",
    "GMT+8:00, EXCEPTION, 2024-01-01T01:00:00Z",
    "Europe/Paris, LEGACY, 2024-01-01T08:00:00Z"
  })
  void takesTheZoneOfTheSessionThatRunsIt(String zone, String policy, Instant expected)
      throws IOException {
    SparkSession session = sessionIn(zone);
    session.conf().set("spark.sql.legacy.timeParserPolicy", policy);
    Dataset<String> inMemory = session.createDataset(List.of(TICK), Encoders.STRING());
    Dataset<String> file = session.read().textFile(write(folder.resolve("a.json"), TICK));
    Supplier<Instant> typed = () -> TickSchema.reader(session).json(file).first().getAt();

    assertThat(inMemory.select(AT).first().getInstant(0)).isEqualTo(expected);
    assertThat(file.select(AT).as(Encoders.INSTANT()).javaRDD().first()).isEqualTo(expected);
    assertThat(CompletableFuture.supplyAsync(typed).join()).isEqualTo(expected);
  }

  @Test
  void twoZonesShareNoCachedResult() throws IOException {
    String file = write(folder.resolve("a.json"), TICK);
    Dataset<Row> tokyo = sessionIn("Asia/Tokyo").read().text(file).select(AT).cache();
    try {
      assertThat(tokyo.first().getInstant(0)).isEqualTo("2024-01-01T00:00:00Z");
      assertThat(spark().read().text(file).select(AT).first().getInstant(0))
          .isEqualTo("2024-01-01T09:00:00Z");
    } finally {
      tokyo.unpersist();
    }
  }

  @Test
  void theOptionBeatsTheSession() {
    Column at =
        TickSchema.reader(spark())
            .option("timeZone", "+01:00")
            .fromJson(col("value"))
            .getField("at");

    assertThat(Rows.lines(TICK).select(at).first().getInstant(0)).isEqualTo("2024-01-01T08:00:00Z");
  }

  @Test
  void takesTheSessionsNameForTheCorruptRecord() throws IOException {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.columnNameOfCorruptRecord", "bad");
    Column parsed =
        new ColumnParser(
                StructType.fromDDL("n INT, bad STRING"), new Options(Map.of("mode", "PERMISSIVE")))
            .record(col("value"));
    Dataset<Row> bad =
        session.read().text(write(folder.resolve("a.json"), "oops")).select(parsed.getField("bad"));

    assertThat(bad.first().getString(0)).isEqualTo("oops");
    assertThat(bad.toDF("bad").queryExecution().optimizedPlan().toJSON())
        .as("the settings are constants")
        .contains("Invoke")
        .doesNotContain("SESSION", "TryEval");
  }

  @Test
  void groupsByAParsedField() {
    Supplier<Column> n = () -> TickSchema.fromJson(col("value")).getField("n");

    assertThat(Rows.lines(TICK, TICK).groupBy(n.get()).agg(n.get().plus(1), count("*")).first())
        .isEqualTo(RowFactory.create(1L, 2L, 2L));
    assertThat(Rows.lines(TICK, TICK).groupBy(AT).count().first().getLong(1)).isEqualTo(2);
  }

  private static SparkSession sessionIn(String zone) {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.session.timeZone", zone);
    return session;
  }
}

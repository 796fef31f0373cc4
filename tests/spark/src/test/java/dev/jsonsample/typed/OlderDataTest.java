package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was stored under an earlier sample reads under the grown one, from files and tables. */
class OlderDataTest {
  private static final String FIRST =
      "{\"at\": \"2024-03-01T10:00:00.000001Z\", \"day\": \"2024-02-29\", \"flag\": true,"
          + " \"id\": 1, \"items\": [{\"kg\": 9007199254740992, \"ref\": 7}], \"qty\": 3,"
          + " \"rate\": 2.0E23, \"to\": {\"zip\":150}, \"tags\": [1,null], \"meta\": {},"
          + " \"times\": {\"due\": \"2024-02-29\", \"local\": \"2024-03-01T10:00:00.500\"},"
          + " \"big\": {\"longer\": 12345678901234567890, \"text\": 12345678901234567890,"
          + " \"fraction\": 18446744073709551616}}";

  private static final String LATER =
      "{\"at\": \"soon\", \"day\": \"never\", \"flag\": \"yes\", \"id\": 12345678901234567890,"
          + " \"items\": [{\"kg\": 0.5, \"ref\": \"x\"}], \"qty\": 1.5, \"rate\": \"high\","
          + " \"to\": \"home\", \"added\": 1, \"tags\": \"none\", \"meta\": 0,"
          + " \"times\": {\"due\": \"2024-03-01T10:00:00\", \"local\": \"noon\"},"
          + " \"big\": {\"longer\": 1234567890123456789012345, \"text\": \"x\", \"fraction\": 0.5}}";

  private static final String EMPTIES =
      "{\"age\": null, \"gift\": null, \"ids\": [], \"meta\": {}, \"to\": null,"
          + " \"user\": {\"rate\": null}}";

  private static final String VALUES =
      "{\"age\": 36, \"gift\": true, \"ids\": [1, null], \"meta\": {\"n\": 2, \"N\": \"x\"},"
          + " \"to\": {\"zip\": [\"007\"]}, \"user\": {\"rate\": 0.5}}";

  @JsonSample(name = "Earlier", json = FIRST, inferTemporal = true)
  @JsonSample(
      name = "Grown",
      json = {FIRST, LATER},
      inferTemporal = true)
  @JsonSample(name = "Untyped", json = EMPTIES)
  @JsonSample(
      name = "Filled",
      json = {EMPTIES, VALUES})
  @SuppressWarnings("jsonsample")
  interface Samples {}

  private final TypedReader<Grown> reader = GrownSchema.reader(spark());

  @TempDir Path folder;

  /** The oracle is the same JSON, read under the grown schema. */
  private List<Grown> fromJson(String... records) {
    return reader.json(Rows.lines(records)).collectAsList();
  }

  private static Dataset<Earlier> earlier(String record) {
    return EarlierSchema.reader(spark()).json(Rows.lines(record));
  }

  private String store(Dataset<?> rows, String format, String name) {
    rows.write().format(format).save(folder.resolve(name).toString());
    return folder.resolve(name).toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void everyWideningReadsAsTheJsonWould(String format) {
    SparkSession elsewhere = spark().newSession();
    elsewhere.conf().set("spark.sql.session.timeZone", "Asia/Tokyo");
    TypedReader<Grown> grown = GrownSchema.reader(elsewhere);
    String files = store(earlier(FIRST), format, "old");
    elsewhere.read().format(format).load(files).createOrReplaceTempView("old");
    List<Grown> expected = fromJson(FIRST);

    assertThat(grown.format(format).load(files).collectAsList()).isEqualTo(expected);
    assertThat(grown.table("old").collectAsList()).isEqualTo(expected);
  }

  @Test
  void anIntegerThatWouldBeRoundedIsAnError() {
    String exact = store(earlier("{\"qty\": -9223372036854775808}"), "parquet", "exact");
    String rounded = store(earlier("{\"qty\": 9007199254740993}"), "parquet", "rounded");

    assertThat(reader.parquet(exact).first().getQty()).isEqualTo(-0x1p63);
    assertThatThrownBy(() -> reader.parquet(rounded).first())
        .hasStackTraceContaining("qty is the stored integer 9007199254740993, which DOUBLE would");
  }

  @Test
  void aNestedIntegerOfATableThatWouldBeRoundedIsAnError() {
    earlier("{\"items\": [{\"kg\": 9007199254740993}]}").createOrReplaceTempView("older_items");

    assertThatThrownBy(() -> reader.table("older_items").first())
        .hasStackTraceContaining("items[].kg is the stored integer 9007199254740993");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void aFolderOfOlderAndNewerFilesReadsAsOne(String format) throws IOException {
    // Each shop alone would infer as another type.
    store(earlier("{\"qty\": 3}"), format, "all [1]/shop=007");
    store(reader.json(Rows.lines(LATER)), format, "all [1]/shop=north");
    String all = folder + "/all \\[1\\]";
    TypedReader<Grown> merging = reader.format(format).option("mergeSchema", true);
    Dataset<Grown> rows = merging.load(all);
    List<Grown> expected = fromJson("{\"qty\": 3}", LATER);

    assertThat(rows.collectAsList()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(rows.where("shop = '007'").first().getQty()).isEqualTo(3);
    // With the older file first, no option is needed.
    assertThat(reader.format(format).load(all + "/shop=007", all + "/shop=north").collectAsList())
        .containsExactlyInAnyOrderElementsOf(expected);

    Files.writeString(folder.resolve("all [1]/shop=north/z"), "no footer");
    assertThat(merging.option("ignoreCorruptFiles", true).load(all).collectAsList()).hasSize(2);
    assertThatThrownBy(() -> merging.load(all).collectAsList()).hasStackTraceContaining("north/z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void fieldsThatHadNoTypeReadAsTheJsonWould(String format) {
    TypedReader<Filled> filled = FilledSchema.reader(spark());
    store(UntypedSchema.reader(spark()).json(Rows.lines(EMPTIES, VALUES, "{}")), format, "v=1");
    store(filled.json(Rows.lines(VALUES)), format, "v=2");

    assertThat(
            filled
                .format(format)
                .option("mergeSchema", true)
                .load(folder.toString())
                .collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            filled.json(Rows.lines(EMPTIES, VALUES, "{}", VALUES)).collectAsList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"007", "1.5", "null", " 1", "1,\"other\":2", "\"1\"", "many"})
  void textThatIsNoValueOfTheNewTypeIsAnError(String text) {
    Rows.lines(text).toDF("age").createOrReplaceTempView("older_text");

    assertThatThrownBy(() -> FilledSchema.reader(spark()).table("older_text").first())
        .hasStackTraceContaining(BadRecordException.class.getName())
        .hasMessageContainingAll("a column's value, at age", "BIGINT")
        .hasMessageNotContaining("checked()");
  }

  @Test
  void newerOrcIsNotCutToAnOlderTypeThatWidensSafely() {
    String wide = "{\"id\": 12345678901234567890}";
    store(earlier("{\"id\": 1}").select("id"), "orc", "v=1");
    store(reader.json(Rows.lines(wide)).select("id"), "orc", "v=2");

    assertThat(reader.orc(folder.toString()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(fromJson("{\"id\": 1}", wide));
  }

  @Test
  void decimalsThatSparkMergesReadAsOne() {
    String wide = "{\"id\": 12345678901234567890}";
    store(spark().sql("SELECT CAST(1 AS DECIMAL(9,0)) AS id"), "parquet", "v=1");
    store(reader.json(Rows.lines(wide)).select("id"), "parquet", "v=2");

    assertThat(reader.option("mergeSchema", true).parquet(folder.toString()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(fromJson("{\"id\": 1}", wide));
  }

  @Test
  void aSmallDecimalBecomesTextWithNoExponent() {
    String files = store(spark().sql("SELECT 0.000000010 AS rate"), "parquet", "old");

    assertThat(reader.parquet(files).first().getRate()).isEqualTo("0.000000010");
  }

  @Test
  void aStreamOfOlderOrcIsRefused() {
    String files = store(earlier(FIRST), "orc", "old");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> reader.format("orc").stream(files))
        .withMessageContaining("Read the older files in a batch");
  }

  @Test
  void aTableIsBoundByName() {
    earlier("{\"id\": 1, \"qty\": 3}")
        .selectExpr("'x' AS spare", "qty AS QTY", "id")
        .write()
        .partitionBy("id")
        .option("path", folder.resolve("table").toString())
        .saveAsTable("older_data");
    try {
      Dataset<Grown> rows = reader.table("default.older_data");

      assertThat(rows.columns()).isEqualTo(GrownSchema.SCHEMA.fieldNames());
      assertThat(rows.collectAsList()).isEqualTo(fromJson("{\"id\": 1, \"qty\": 3}"));
    } finally {
      spark().sql("DROP TABLE older_data");
    }
  }

  @Test
  void aTableOfOtherRecordsIsRefused() {
    spark().sql("SELECT 1 AS other").createOrReplaceTempView("older_other");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> reader.table("older_other"))
        .withMessageStartingWith("Cannot read the table older_other: its columns are other, and");
  }

  @Test
  void aChangeFeedKeepsItsOwnColumns() {
    spark()
        .sql("SELECT 'insert' AS _change_type, 4L AS _commit_version, 1L AS qty, 'x' AS spare")
        .createOrReplaceTempView("older_changes");

    assertThat(reader.table("older_changes").toDF().toJSON().first())
        .isEqualTo("{\"qty\":1.0,\"_change_type\":\"insert\",\"_commit_version\":4}");
  }
}

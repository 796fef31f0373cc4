package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.CsvSample;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same records give the same rows, whichever way they come in. */
class RoutesTest {
  @JsonSample(name = "Wrapped", root = "data", json = "{\"data\": [{\"n\": 1}]}")
  @CsvSample(name = "Tabular", value = "samples/typed/tabular.csv", nullValues = "NA")
  interface Samples {}

  @JsonSample(
      json = "{\"code\": \"0042\", \"key\": \"AQI=\", \"seen\": \"2031-05-06T07:08\"}",
      hints = {
        @Hint(path = "code", type = "BIGINT"),
        @Hint(path = "key", type = "BINARY"),
        @Hint(path = "seen", type = "TIMESTAMP_NTZ")
      })
  interface BadgeSample {}

  private static final TypedReader<Visit> READER = VisitSchema.reader(spark());
  private static final List<Visit> VISITS = READER.load(VisitSample.FILE).collectAsList();

  @TempDir Path folder;

  @Test
  void loadAppliesTheHints() {
    assertThat(VISITS).map(Visit::getId).containsExactly(1L, 2L, 3L);
    assertThat(VISITS.get(0).getAt()).isEqualTo(Instant.ofEpochMilli(1_700_000_000_123L));
    assertThat(VISITS.get(0).getPrice()).isEqualTo(new BigDecimal("12.50"));
    assertThat(VISITS.get(0).getLabels()).isEqualTo(Map.of("plan", "pro"));
  }

  @Test
  void loadTakesItsPathFromAnOption() {
    assertSameVisits(READER.option("PATH", VisitSample.FILE).load());
  }

  @Test
  void gzip() throws IOException {
    Path zipped = folder.resolve("visits.jsonl.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      Files.copy(Path.of(VisitSample.FILE), out);
    }

    assertSameVisits(READER.json(zipped.toString()));
  }

  @Test
  void parquetAndOrc() {
    Dataset<Visit> visits = READER.load(VisitSample.FILE);
    visits.write().parquet(folder + "/parquet");
    visits.write().orc(folder + "/orc");

    assertSameVisits(READER.parquet(folder + "/parquet"));
    assertSameVisits(READER.orc(folder + "/orc"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void columnarFilesThatHoldValuesAsTheSampleSpelledThem(String format) {
    String raw = "id INT, at BIGINT, day STRING, price STRING, labels MAP<STRING, STRING>, ";
    spark()
        .read()
        .schema(
            raw
                + "user STRUCT<name: STRING, age: INT, home: STRUCT<zip: STRING, city: STRING>>,"
                + "pages ARRAY<STRUCT<url: STRING, ms: SMALLINT>>")
        .json(VisitSample.FILE)
        .write()
        .format(format)
        .save(folder + "/raw");

    assertSameVisits(READER.format(format).load(folder + "/raw"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv", "parquet"})
  void hintsAndOptionsReadTextAlikeInEachFormat(String format) {
    spark()
        .sql("SELECT '0042' AS code, 'AQI=' AS key, '06.05.2031 07:08' AS seen")
        .write()
        .option("header", true)
        .format(format)
        .save(folder + "/badges");
    TypedReader<Badge> reader =
        BadgeSchema.reader(spark()).option("timestampNTZFormat", "dd.MM.yyyy HH:mm");

    assertThat(reader.format(format).load(folder + "/badges").first())
        .hasToString("Badge{code=42, key=[1, 2], seen=2031-05-06T07:08}");
  }

  @Test
  void textFile() {
    assertSameVisits(READER.json(spark().read().textFile(VisitSample.FILE)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"string", "binary"})
  void fromJson(String type) {
    Column parsed = VisitSchema.fromJson(col("value").cast(type));

    assertSameVisits(
        spark()
            .read()
            .text(VisitSample.FILE)
            .select(parsed.as("v"))
            .select("v.*")
            .as(VisitSchema.encoder()));
  }

  @Test
  void theReadersFromJsonHonoursItsOptions() {
    Column id = VisitSchema.columns(VisitSchema.fromJson(col("value"))).id;
    Column lenient = READER.option("mode", "PERMISSIVE").fromJson(col("value")).getField("id");

    assertThat(lines("{\"id\": \"x\"}").select(lenient).first().isNullAt(0)).isTrue();
    assertThatThrownBy(() -> lines("{\"id\": \"x\"}").select(id).first())
        .hasStackTraceContaining(BadRecordException.class.getName());
  }

  @Test
  void flatRecordsComeThroughCsv() throws IOException {
    TypedReader<Sale> reader = SaleSchema.reader(spark());
    List<Sale> sales = reader.json(lines(SaleSample.RECORDS.split("\n"))).collectAsList();
    String csv =
        write(
            folder.resolve("sales.csv"),
            "shop,id,unit price,paid,day,opened\n"
                + "007,1,2.5,true,20240229,2024-02-29T08:30:00\n"
                + "north,2,,false,20240301,\n");

    assertThat(sales).hasSize(2);
    assertThat(reader.csv(csv).collectAsList()).isEqualTo(sales);
    assertThat(reader.csv(spark().read().textFile(csv)).collectAsList()).isEqualTo(sales);
  }

  @Test
  void theAnnotationsOptionsApplyToItsOwnFormat() throws IOException {
    String wrapped =
        write(folder.resolve("a.json"), "{\"data\": [{\"n\": 5}], \"old\": [{\"n\": 6}]}");
    String table = write(folder.resolve("a.csv"), "n\n7\n");
    String gaps = write(folder.resolve("b.csv"), "n\nNA\n");
    TypedReader<Wrapped> reader = WrappedSchema.reader(spark());

    assertThat(reader.option("ROOT", "old").load(wrapped).first().getN()).isEqualTo(6);
    assertThat(reader.load(wrapped).first().getN()).isEqualTo(5);
    assertThat(reader.csv(table).first().getN()).isEqualTo(7);
    assertThat(TabularSchema.read(spark(), gaps).first().getN()).isNull();
    assertThat(TabularSchema.reader(spark()).json(lines("{\"n\": 8}")).first().getN()).isEqualTo(8);
  }

  @JsonSample(json = "{}", hints = @Hint(path = "rare.n", type = "BIGINT", add = true))
  interface RareSample {}

  @JsonSample(json = "{\"n\": 1}", hints = @Hint(path = "n", type = "INT"))
  interface AllHintedSample {}

  @Test
  void aFileOfOtherRecordsFailsUnderASchemaFromSamples() throws IOException {
    String other = write(folder.resolve("other.json"), "{\"stranger\": 1}");
    TypedReader<Tabular> reader = TabularSchema.reader(spark());

    assertThatThrownBy(() -> reader.json(other).first())
        .rootCause()
        .hasMessageContaining("stranger");
    assertThat(reader.option("checkKeys", false).json(other).first()).isEqualTo(new Tabular());
    assertThat(RareSchema.read(spark(), other).first()).isEqualTo(new Rare());
    assertThatThrownBy(() -> AllHintedSchema.read(spark(), other).first())
        .rootCause()
        .hasMessageContaining("stranger");
  }

  @Test
  void aPermissiveReadGivesObjectsThatLackRequiredFields() throws IOException {
    String broken = write(folder.resolve("broken.json"), "{\"id\": \n");

    assertThat(READER.option("mode", "PERMISSIVE").load(broken).collectAsList())
        .containsExactly(new Visit());
  }

  @Test
  void jsonReadsOnlyTheFieldsInUse() {
    assertThat(planOf(READER.load(VisitSample.FILE).select(VisitSchema.COLUMNS.user.home.zip)))
        .contains("ReadSchema: struct<user:struct<home:struct<zip:string>>>");
  }

  private static void assertSameVisits(Dataset<Visit> visits) {
    assertThat(visits.schema().catalogString()).isEqualTo(VisitSchema.SCHEMA.catalogString());
    assertThat(visits.collectAsList()).containsExactlyInAnyOrderElementsOf(VISITS);
  }
}

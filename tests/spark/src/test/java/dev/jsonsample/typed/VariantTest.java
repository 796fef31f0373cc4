package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.DriftReport;
import dev.jsonsample.TypedReader;
import dev.jsonsample.generated.FieldColumn;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.OnSpark4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A type with hinted VARIANT fields, on each route. */
@OnSpark4
class VariantTest {
  private static final String HINTS =
      "hints = {@Hint(path = \"extra\", type = \"VARIANT\"),"
          + " @Hint(path = \"tags[]\", type = \"VARIANT\"),"
          + " @Hint(path = \"labels\", type = \"MAP<STRING, VARIANT>\"),"
          + " @Hint(path = \"user.prefs\", type = \"VARIANT\", required = true, name = \"VARIANT\")}";

  private static final String[] RECORDS = {
    "{\"id\":1,\"extra\":{\"z\":[1,2.5],\"a\":\"x\"},\"tags\":[1,\"b\",null],"
        + "\"labels\":{\"k\":{\"n\":7}},\"user\":{\"name\":\"n\",\"prefs\":{\"dark\":true}}}",
    "{\"id\":2,\"extra\":null}",
    "{\"id\":3}"
  };

  @TempDir static Path folder;

  private static Path file;
  private static CompiledSample event;
  private static TypedReader<Object> reader;
  private static List<Object> objects;

  @BeforeAll
  static void compile() throws IOException {
    file = Files.write(folder.resolve("event.json"), List.of(RECORDS));
    event = CompiledSample.ofJson(file, HINTS);
    reader = event.call("reader", spark());
    objects = event.read(file).collectAsList();
  }

  @Test
  void theSchemaHasItAndNothingWarns() throws IOException {
    assertThat(event.warnings()).isEmpty();
    assertThat(event.schema().catalogString())
        .isEqualTo(
            "struct<extra:variant,id:bigint,labels:map<string,variant>,tags:array<variant>,"
                + "user:struct<name:string,prefs:variant>>");
    assertThat(DataType.fromJson(event.schemaJson())).isEqualTo(event.schema());
    assertThat(StructType.fromDDL(event.ddl()).sql()).isEqualTo(event.schema().sql());
  }

  @Test
  void variantGetQueriesIt() {
    Dataset<Row> values =
        event
            .read(file)
            .selectExpr(
                "variant_get(extra, '$.z[1]', 'double')",
                "schema_of_variant(tags[1])",
                "variant_get(labels.k, '$.n', 'int')",
                "is_variant_null(extra)",
                "extra IS NULL");

    assertThat(values.collectAsList())
        .map(Row::toString)
        .containsExactly(
            "[2.5,STRING,7,false,false]",
            "[null,null,null,true,false]",
            "[null,null,null,false,true]");
  }

  @Test
  void aFilterTellsNullFromAnAbsentKey() {
    assertThat(event.read(file).where("extra IS NULL").collectAsList())
        .containsExactly(objects.get(2));
    assertThat(event.read(file).where("extra IS NOT NULL AND id > 1").collectAsList())
        .containsExactly(objects.get(1));
  }

  @Test
  void objectsHoldItAndSurviveARoundTrip() {
    assertThat(objects.get(0))
        .hasToString(
            "Event{extra={\"a\":\"x\",\"z\":[1,2.5]}, id=1, labels={k={\"n\":7}},"
                + " tags=[1, \"b\", null], user=User{name=n, VARIANT={\"dark\":true}}}");
    assertThat(event.roundTrip(file).repartition(2).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects);
    Dataset<Object> cached = spark().createDataset(objects, event.encoder()).cache();
    assertThat(cached.collectAsList()).isEqualTo(objects);
    cached.unpersist();
  }

  @Test
  void itsColumnIsTyped() throws ReflectiveOperationException {
    Object columns = event.call("columns", col("e"));
    FieldColumn<?> extra = (FieldColumn<?>) columns.getClass().getField("extra").get(columns);
    Column parsed = event.call("fromJson", col("value"));

    assertThat(lines(RECORDS).select(parsed.as("e")).select(extra.<Row>typed()).collectAsList())
        .map(value -> value == null ? "absent" : value.toString())
        .containsExactly("{\"a\":\"x\",\"z\":[1,2.5]}", "null", "absent");
  }

  @Test
  void textsAndStreamsGiveTheSameObjects() throws Exception {
    assertThat(reader.json(lines(RECORDS)).collectAsList()).isEqualTo(objects);

    write(folder.resolve("in/1.json"), String.join("\n", RECORDS));
    reader.stream(folder + "/in")
        .writeStream()
        .format("memory")
        .queryName("variants")
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    assertThat(spark().table("variants").as(event.encoder()).collectAsList()).isEqualTo(objects);
  }

  @Test
  void aQueryDecodesOnlyTheVariantsThatItUses() {
    Dataset<Row> dark = event.read(file).selectExpr("variant_get(user.prefs, '$.dark', 'boolean')");

    assertThat(planOf(dark)).contains("ReadSchema: struct<user:struct<prefs:variant>>");
    assertThat(dark.first().getBoolean(0)).isTrue();
  }

  @Test
  void rescuingKeepsWhatARowLacks() {
    String repeated = "{\"extra\":{\"a\":1,\"a\":2},\"user\":{\"prefs\":null}}";

    Row row = reader.rescuing().json(lines(repeated)).first();

    assertThat(row.<Object>getAs("extra")).hasToString("{\"a\":2}");
    assertThat(row.<String>getAs("_rescued"))
        .contains("\"extra\":{\"a\":1,\"a\":2}", "\"user.prefs\":null");
    assertThatThrownBy(() -> reader.json(lines(repeated)).collectAsList())
        .hasStackTraceContaining("at user.prefs: expected VARIANT");
    assertThat(
            reader
                .option("mode", "DROPMALFORMED")
                .json(lines(repeated, RECORDS[0]))
                .collectAsList())
        .containsExactly(objects.get(0));
  }

  @Test
  void parquetBindsOnlyAStoredVariant() throws IOException {
    String stored = folder + "/parquet";
    event.read(file).coalesce(1).write().parquet(stored);
    TypedReader<Object> parquet = reader.format("parquet");

    assertThat(parquet.load(stored).collectAsList()).isEqualTo(objects);
    assertThat(
            parquet
                .load(stored)
                .where("variant_get(user.prefs, '$.dark', 'boolean')")
                .collectAsList())
        .containsExactly(objects.get(0));
    String text = Rows.store(folder, "parquet", "SELECT '{}' AS extra");
    assertThatThrownBy(() -> parquet.load(text))
        .hasMessageContaining("extra is STRING in the source, but VARIANT in the schema");
    String without = Rows.store(folder, "parquet", "SELECT 3 AS id");
    assertThat(parquet.load(without).collectAsList()).containsExactly(objects.get(2));
  }

  @Test
  void sparkCannotGroupByIt() {
    assertThatThrownBy(() -> event.read(file).select("extra").distinct().count())
        .hasMessageContaining("VARIANT");
  }

  @Test
  void csvRefusesIt() {
    assertThatThrownBy(() -> reader.csv(lines("id,extra", "1,{}")).collectAsList())
        .hasMessageContaining("does not implement the type VARIANT of column \"extra\" for CSV");
  }

  @Test
  void nothingInsideItIsDrift() throws IOException {
    String inside = write(folder.resolve("inside.json"), "{\"extra\":{\"new\":1},\"tags\":[{}]}");
    assertThat(reader.drift(inside).isClean()).isTrue();

    DriftReport beside =
        reader.drift(write(folder.resolve("beside.json"), "{\"user\":{\"prefs\":1,\"age\":2}}"));
    beside.writeSample(folder.resolve("more.json"));
    String both = "@JsonSample(value = {\"event.json\", \"more.json\"}, " + HINTS + ")";
    assertThat(CompiledSample.of(both, folder).ddl()).contains("age: BIGINT", "prefs: VARIANT");
  }

  @Test
  void aBaselineKeepsIt() throws IOException {
    write(folder.resolve("baseline.json"), event.schemaJson());
    String baseline = "baseline = \"baseline.json\"";

    assertThat(CompiledSample.ofJson(file, baseline, HINTS).errors()).isEmpty();
    assertThat(
            CompiledSample.ofJson(file, baseline, HINTS.replaceFirst("VARIANT", "STRING")).errors())
        .singleElement()
        .asString()
        .contains("extra changed from VARIANT to STRING");
  }
}

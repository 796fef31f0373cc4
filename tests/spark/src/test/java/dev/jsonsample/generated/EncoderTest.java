package dev.jsonsample.generated;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.Comparator.reverseOrder;
import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Tuple2;

class EncoderTest {
  @JsonSample(
      name = "AllTypes",
      hints = {
        @Hint(path = "id", type = "BIGINT", required = true, comment = "It's unique."),
        @Hint(
            path = "v",
            type =
                "STRUCT<flag: BOOLEAN, tiny: TINYINT, small: SMALLINT, medium: INT, single: FLOAT,"
                    + " real: DOUBLE, huge: DECIMAL(38,0), money: DECIMAL(9,2), text: STRING,"
                    + " bytes: BINARY, day: DATE, instant: TIMESTAMP, local: TIMESTAMP_NTZ>"),
        @Hint(path = "grid", type = "ARRAY<ARRAY<INT>>"),
        @Hint(path = "blobs", type = "MAP<STRING, BINARY>"),
        @Hint(path = "groups", type = "MAP<STRING, ARRAY<STRUCT<on: DATE, by: MAP<STRING, INT>>>>")
      })
  interface Sample {}

  private static final Encoder<AllTypes> ENCODER = AllTypesSchema.encoder();
  private static final List<AllTypes> OBJECTS = List.of(full(), withId(2));

  @Test
  void objectsSurviveADataset() {
    assertThat(dataset().collectAsList()).isEqualTo(OBJECTS).hasSameHashCodeAs(OBJECTS);
  }

  @Test
  void objectsSurviveWithoutCodeGeneration() {
    SparkSession interpreting = spark().newSession();
    interpreting.conf().set("spark.sql.codegen.wholeStage", false);
    interpreting.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    Dataset<AllTypes> objects = interpreting.createDataset(OBJECTS, ENCODER).repartition(1);

    assertThat(objects.map((MapFunction<AllTypes, AllTypes>) o -> o, ENCODER).collectAsList())
        .hasSameElementsAs(OBJECTS);
  }

  @Test
  void mapsAndFilters() {
    Dataset<AllTypes> result =
        dataset()
            .filter((FilterFunction<AllTypes>) object -> object.getV() != null)
            .map((MapFunction<AllTypes, AllTypes>) o -> withId(o.getV().getTiny()), ENCODER);

    assertThat(result.collectAsList()).containsExactly(withId(-128));
  }

  @Test
  void groupsByKey() {
    List<Tuple2<AllTypes, AllTypes>> groups =
        dataset()
            .union(dataset())
            .groupByKey((MapFunction<AllTypes, Long>) AllTypes::getId, Encoders.LONG())
            .reduceGroups((ReduceFunction<AllTypes>) (first, second) -> second)
            .map(
                (MapFunction<Tuple2<Long, AllTypes>, Tuple2<AllTypes, AllTypes>>)
                    group -> new Tuple2<>(withId(group._1()), group._2()),
                Encoders.tuple(ENCODER, ENCODER))
            .collectAsList();

    assertThat(groups)
        .containsExactlyInAnyOrder(
            new Tuple2<>(withId(1), full()), new Tuple2<>(withId(2), withId(2)));
  }

  @Test
  void joinsWith() {
    Dataset<AllTypes> left = dataset();
    Dataset<AllTypes> right = spark().createDataset(List.of(withId(1)), ENCODER);

    assertThat(
            left.joinWith(right, left.col("id").equalTo(right.col("id")), "left").collectAsList())
        .containsExactlyInAnyOrder(new Tuple2<>(full(), withId(1)), new Tuple2<>(withId(2), null));
  }

  @Test
  void columnsBindByNameAndWidenAtEveryLevel() {
    Dataset<Row> rows = dataset().toDF();
    Column[] reversed =
        Stream.of(AllTypesSchema.Structs.V.fieldNames())
            .sorted(reverseOrder())
            .map(name -> col("v." + name))
            .toArray(Column[]::new);
    Dataset<AllTypes> objects =
        rows.withColumn("v", when(col("v").isNotNull(), struct(reversed).withField("more", lit(1))))
            .selectExpr("groups", "blobs", "grid", "v AS V", "int(id) AS id", "0 AS more")
            .as(ENCODER);

    assertThat(objects.collectAsList()).isEqualTo(OBJECTS);
    assertThat(objects.map((MapFunction<AllTypes, AllTypes>) o -> o, ENCODER).collectAsList())
        .isEqualTo(OBJECTS);
    assertThat(objects.joinWith(spark().range(1), lit(true)).collectAsList())
        .map(Tuple2::_1)
        .hasSameElementsAs(OBJECTS);
  }

  @Test
  void aMissingOrWiderColumnFailsInAnalysis() {
    assertRefused(dataset().drop("grid"), "UNRESOLVED_COLUMN", "`grid`");
    assertRefused(dataset().withColumn("v", struct("v.flag")), "FIELD_NOT_FOUND");
    assertRefused(dataset().withColumn("id", lit("1")), "CANNOT_UP_CAST_DATATYPE", "id");
    assertRefused(
        dataset().withColumn("grid", array(array(lit(1L)))), "CANNOT_UP_CAST_DATATYPE", "grid");
  }

  private static void assertRefused(Dataset<Row> rows, String... words) {
    assertThatThrownBy(() -> rows.as(ENCODER).collect())
        .isInstanceOf(AnalysisException.class)
        .hasMessageContainingAll(words);
  }

  @Test
  void aTypedStepOnMatchingColumnsIsOneCall() {
    Dataset<AllTypes> filtered = dataset().filter((FilterFunction<AllTypes>) object -> true);

    assertThat(filtered.queryExecution().analyzed().toString())
        .contains(".fromRow")
        .doesNotContain("setGrid");
  }

  @Test
  void decodedListsCanChangeAndMapsKeepTheirOrder() {
    Map<String, byte[]> blobs = new LinkedHashMap<>();
    "qwertyuiop".chars().forEach(key -> blobs.put(Character.toString(key), null));
    AllTypes object = full();
    object.setBlobs(blobs);

    AllTypes decoded = spark().createDataset(List.of(object), ENCODER).first();

    assertThat(decoded.getBlobs()).containsExactlyEntriesOf(blobs).isUnmodifiable();
    assertThat(decoded.getGrid().add(null)).isTrue();
  }

  @Test
  void aNullKeyFails() {
    AllTypes object = full();
    object.setBlobs(Collections.singletonMap(null, null));

    assertThatThrownBy(() -> spark().createDataset(List.of(object), ENCODER))
        .hasStackTraceContaining("Cannot use null as map key");
  }

  @Test
  void aDecimalIsRoundedAndOverflowsAsTheSessionSays() {
    assertThat(money("1.005", true)).isEqualTo("1.01");
    assertThat(money("1e7", false)).isNull();
    assertThatThrownBy(() -> money("1e7", true))
        .hasStackTraceContaining("NUMERIC_VALUE_OUT_OF_RANGE");
  }

  private static BigDecimal money(String value, boolean ansi) {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.ansi.enabled", ansi);
    AllTypes object = full();
    object.getV().setMoney(new BigDecimal(value));
    return session
        .range(1)
        .map((MapFunction<Long, AllTypes>) row -> object, ENCODER)
        .first()
        .getV()
        .getMoney();
  }

  @Test
  void objectsSurviveParquet(@TempDir Path folder) {
    dataset().write().mode("overwrite").parquet(folder.toString());

    assertThat(spark().read().parquet(folder.toString()).as(ENCODER).collectAsList())
        .hasSameElementsAs(OBJECTS);
    assertThat(AllTypesSchema.reader(spark()).parquet(folder.toString()).collectAsList())
        .hasSameElementsAs(OBJECTS);
  }

  @Test
  void decodedObjectsAreSerializable() {
    AllTypes decoded = dataset().first();

    assertThat(SerializationUtils.roundtrip(decoded)).isEqualTo(full());
  }

  @Test
  void theEncoderHasTheSchemaButAllowsNullInARequiredField() {
    assertThat(AllTypesSchema.SCHEMA.apply("id").nullable()).isFalse();
    assertThat(ENCODER.schema()).isEqualTo(AllTypesSchema.SCHEMA.asNullable());
    assertThat(StructType.fromDDL(AllTypesSchema.DDL).toDDL())
        .isEqualTo(AllTypesSchema.SCHEMA.toDDL());
    assertThat(AllTypesSchema.SCHEMA.apply("v").dataType()).isEqualTo(AllTypesSchema.Structs.V);
  }

  @Test
  void objectsDifferByAnyValueAndPrintThemAll() {
    AllTypes changed = full();
    changed.setBlobs(Map.of("a", new byte[] {2}));

    assertThat(changed).isNotEqualTo(full());
    assertThat(changed.toString()).startsWith("AllTypes{").contains("blobs={a=[2]}", "tiny=-128");
  }

  private static Dataset<AllTypes> dataset() {
    return spark().createDataset(OBJECTS, ENCODER);
  }

  private static AllTypes withId(long id) {
    AllTypes object = new AllTypes();
    object.setId(id);
    return object;
  }

  private static AllTypes full() {
    AllTypes.V values = new AllTypes.V();
    values.setFlag(true);
    values.setTiny(Byte.MIN_VALUE);
    values.setSmall(Short.MAX_VALUE);
    values.setMedium(-7);
    values.setSingle(0.1f);
    values.setReal(Double.NaN);
    values.setHuge(new BigDecimal("9".repeat(38)));
    values.setMoney(new BigDecimal("1.5"));
    values.setText("é😀");
    values.setBytes(new byte[] {0, -1});
    values.setDay(LocalDate.of(1999, 12, 31));
    values.setInstant(Instant.parse("2024-05-06T07:08:09.123456Z"));
    values.setLocal(LocalDateTime.parse("2024-03-31T02:30:00"));

    AllTypes.Groups member = new AllTypes.Groups();
    member.setOn(LocalDate.EPOCH);
    member.setBy(Collections.singletonMap("nobody", null));

    AllTypes object = withId(1);
    object.setV(values);
    object.setGrid(Arrays.asList(Arrays.asList(1, null), null, List.of()));
    object.setBlobs(Map.of("a", new byte[] {1}));
    object.setGroups(Map.of("g", Arrays.asList(member, null), "h", List.of()));
    return object;
  }
}

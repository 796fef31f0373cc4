package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.jsonsample.BadRecord;
import dev.jsonsample.BadRecordException;
import dev.jsonsample.Checked;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import dev.jsonsample.json.DecoderKind;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.WithRecords;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code checked()} on each route. Core's property tests try many kinds of damage. */
class CheckedTest {
  @JsonSample(json = "{\"a\": {\"qty\": 1}}", root = "*")
  interface ShelfSample {}

  private static final TypedReader<Sale> SALES = SaleSchema.reader(spark());
  private static final TypedReader<Checked<Sale>> CHECKED = SALES.checked();

  private static final String MISFIT = "{\"id\":2,\"paid\":\"yes\"}";
  private static final String CUT_OFF = "{\"id\":3,";
  private static final String NO_ID = "{\"shop\":\"x\"}";
  private static final List<String> JSON =
      List.of("{\"id\":1,\"day\":\"20240229\",\"new\":[]}", MISFIT, CUT_OFF, NO_ID, "{\"id\":5}");
  private static final List<Object> JSON_OUTCOMES = List.of(1L, MISFIT, CUT_OFF, NO_ID, 5L);

  private static final String HEADER = "id,day,opened,paid,shop,unit price";
  private static final List<String> CSV =
      List.of(HEADER, "1,20240229,,true,a,2.5", "2,,,yes,b,", "3,,,,\"c\"x,", ",,,,d,", "5,,,,,");
  private static final List<Object> CSV_OUTCOMES =
      List.of(1L, CSV.get(2), CSV.get(3), CSV.get(4), 5L);

  @TempDir Path folder;

  @Test
  void aFileGivesAValueOrAProblemForEachRecord() throws IOException {
    String text = String.join("\n", JSON);
    String file = write(folder.resolve("a.json"), text);
    Dataset<Checked<Sale>> read = CHECKED.load(file);
    List<Checked<Sale>> rows = read.collectAsList();

    assertThat(read.columns()).containsExactly("value", "problem");
    assertThat(outcomes(rows)).isEqualTo(JSON_OUTCOMES);
    assertThat(rows.get(0).getValue()).isEqualTo(Sale.fromJson(JSON.get(0)));
    BadRecord problem = rows.get(1).getProblem();
    assertThat(problem.getFile()).isEqualTo("file:" + file);
    assertThat(problem.getOffset()).isEqualTo(text.indexOf("\"yes\""));
    assertThat(problem.getPath()).isEqualTo("paid");
    assertThat(problem.getMessage())
        .contains("at paid: expected BOOLEAN but found \"yes\"")
        .doesNotContain("To read on");
    assertThat(problem.getBytes()).isNull();
    assertThat(
            read.map((MapFunction<Checked<Sale>, Checked<Sale>>) row -> row, read.encoder())
                .collectAsList())
        .isEqualTo(rows);
    assertThatThrownBy(() -> SALES.load(file).collect())
        .rootCause()
        .isInstanceOfSatisfying(
            BadRecordException.class,
            failure ->
                assertThat(List.of(failure.getFile(), failure.getOffset(), failure.getPath()))
                    .containsExactly(problem.getFile(), problem.getOffset(), problem.getPath()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void verdictsDependOnNeitherSplitsNorColumnsNorFilters(String format) throws IOException {
    List<String> records = format.equals("json") ? JSON : CSV.subList(1, CSV.size());
    String body = (String.join("\r\n", records) + "\n").repeat(300);
    String file = write(folder.resolve("a"), format.equals("json") ? body : HEADER + "\n" + body);
    SparkSession smallSplits = spark().newSession();
    smallSplits.conf().set("spark.sql.files.maxPartitionBytes", 5003);
    Dataset<Checked<Sale>> whole = CHECKED.format(format).load(file);
    Dataset<Checked<Sale>> split =
        SaleSchema.reader(smallSplits).checked().format(format).load(file);

    assertThat(split.rdd().getNumPartitions()).isGreaterThan(3);
    assertThat(split.collectAsList())
        .hasSize(1500)
        .containsExactlyInAnyOrderElementsOf(whole.collectAsList());
    assertThat(whole.count()).isEqualTo(1500);
    assertThat(whole.where("problem IS NOT NULL").count()).isEqualTo(900);
    assertThat(whole.where("value.id > 1").select("value.id").as(Encoders.LONG()).collectAsList())
        .hasSize(300)
        .containsOnly(5L);
  }

  @Test
  void generatedCodeDecodesAndWritesTheValues() throws Throwable {
    String file = write(folder.resolve("a.json"), (String.join("\n", JSON) + "\n").repeat(20));
    List<Checked<Sale>> general = CHECKED.option("codegen", false).load(file).collectAsList();

    DecoderKind.GENERATED.run(
        kind ->
            assertThat(CHECKED.option("codegen", kind.option).load(file).collectAsList())
                .isEqualTo(general));
  }

  @Test
  void csvNamesTheColumnAndTheRow() throws IOException {
    String text = String.join("\n", CSV);
    String file = write(folder.resolve("a.csv"), text);
    List<Checked<Sale>> rows = CHECKED.csv(file).collectAsList();
    BadRecord problem = rows.get(1).getProblem();

    assertThat(outcomes(rows)).isEqualTo(CSV_OUTCOMES);
    assertThat(rows.get(0).getValue().getDay()).isEqualTo("2024-02-29");
    assertThat(List.of(problem.getFile(), problem.getOffset(), problem.getPath()))
        .containsExactly("file:" + file, (long) text.indexOf(CSV.get(2)), "paid");
    assertThatThrownBy(() -> SALES.csv(file).collect())
        .rootCause()
        .isInstanceOfSatisfying(
            BadRecordException.class,
            failure -> assertThat(failure.getOffset()).isEqualTo(problem.getOffset()));
  }

  @Test
  void eachRecordOfAForeignFileIsAProblem() throws IOException {
    write(folder.resolve("json/a"), "{\"other\":1}\n{\"other\":2}\n\n\n");
    write(folder.resolve("json/b"), "{\"msg\":1,\"tags\":[]}");
    String csv = write(folder.resolve("a.csv"), "id,shop\n1,a\n2,b\n");

    assertThat(
            RefundSchema.reader(spark())
                .option("only", "")
                .checked()
                .load(folder + "/json")
                .collectAsList())
        .hasSize(3)
        .allSatisfy(
            row -> assertThat(row.getProblem().getMessage()).contains("none of the schema's"));
    assertThat(CHECKED.csv(csv).collectAsList())
        .map(
            row -> row.getProblem().getText(),
            row -> row.getProblem().getMessage().contains("header lacks"))
        .containsExactly(tuple("1,a", true), tuple("2,b", true));
  }

  @Test
  void aCompressedDocumentResumesAfterABrokenElement() throws IOException {
    String text = "[\n  {\"id\":1},\n  {\"id\":2,,},\n  7,\n  {\"id\":4}\n]";
    Path file = folder.resolve("a.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
    List<Checked<Sale>> rows = CHECKED.load(file.toString()).collectAsList();

    assertThat(outcomes(rows)).containsExactly(1L, "{\"id\":2,,}", "7", 4L);
    assertThat(rows.get(2).getProblem().getOffset()).isEqualTo(text.indexOf('7'));
  }

  @Test
  void invalidBytesDamageOneRecordAndAreKept() throws IOException {
    String bad = "{\"id\":1,\"shop\":\"é\"}";
    String json =
        Files.write(folder.resolve("a.json"), (bad + "\n{\"id\":2}").getBytes(ISO_8859_1))
            .toString();
    String csv =
        Files.write(folder.resolve("a.csv"), (HEADER + "\n1,,,,é,\n2,,,,,").getBytes(ISO_8859_1))
            .toString();
    List<Checked<Sale>> fromJson = CHECKED.load(json).collectAsList();
    List<Checked<Sale>> fromCsv = CHECKED.csv(csv).collectAsList();

    assertThat(outcomes(fromJson)).containsExactly(bad.replace('é', '\uFFFD'), 2L);
    assertThat(fromJson.get(0).getProblem().getBytes()).isEqualTo(bad.getBytes(ISO_8859_1));
    assertThat(outcomes(fromCsv)).containsExactly("1,,,,\uFFFD,", 2L);
    assertThat(fromCsv.get(0).getProblem().getBytes()).isEqualTo("1,,,,é,".getBytes(ISO_8859_1));
    assertThat(outcomes(CHECKED.option("encoding", "US-ASCII").load(json).collectAsList()))
        .isEqualTo(outcomes(fromJson));
  }

  @Test
  void datasetsOfTextAreCheckedToo() {
    List<Checked<Sale>> json = CHECKED.json(lines(JSON.toArray(String[]::new))).collectAsList();
    List<Checked<Sale>> csv = CHECKED.csv(lines(CSV.toArray(String[]::new))).collectAsList();

    assertThat(outcomes(json)).isEqualTo(JSON_OUTCOMES);
    assertThat(outcomes(csv)).isEqualTo(CSV_OUTCOMES);
    assertThat(json.get(1).getProblem().getFile()).isNull();
    assertThat(csv.get(1).getProblem().getFile()).isNull();
  }

  @Test
  void aColumnsValueIsOneRecordOrOneProblem() {
    String[] bad = {MISFIT, " [" + MISFIT + "]", "{\"id\":1}{\"id\":2}", "{\"id\":1} x", "", "[]"};
    Column parsed = CHECKED.fromJson(col("value").cast("binary"));

    assertThat(
            lines(bad)
                .select(parsed.getField("problem").getField("text"))
                .as(Encoders.STRING())
                .collectAsList())
        .containsExactly(bad);
    assertThat(
            lines("{\"id\":1}", CUT_OFF)
                .unionAll(spark().sql("SELECT string(null)").as(Encoders.STRING()))
                .select(parsed.as("c"))
                .selectExpr("c IS NULL", "c.value.id", "c.problem IS NULL")
                .collectAsList())
        .map(Row::toString)
        .containsExactly("[false,1,true]", "[false,null,false]", "[true,null,true]");
  }

  @Test
  void otherKindsOfRecordAreNoProblem() throws IOException {
    TypedReader<Checked<Refund>> refunds = RefundSchema.reader(spark()).checked();
    Dataset<String> json =
        lines(
            "{\"refund\":false,\"cents\":\"x\"}",
            "{\"refund\":true,\"cents\":\"y\"}",
            "{\"refund\":false");
    String csv =
        write(folder.resolve("a.csv"), "refund,cents\nfalse,x\ntrue,y\nmaybe,7\n,8\ntrue,9\n");

    assertThat(refunds.json(json).collectAsList())
        .map(row -> row.getProblem().getPath())
        .containsExactly("cents", "refund");
    assertThat(json.select(refunds.fromJson(col("value"))).first().isNullAt(0)).isTrue();
    assertThat(refunds.csv(csv).collectAsList())
        .map(
            row ->
                row.getProblem() == null
                    ? (Object) row.getValue().getCents()
                    : row.getProblem().getText())
        .containsExactly("true,y", "maybe,7", 9L);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> refunds.option("only", "{\"kind\":\"a\"}").csv(csv))
        .withMessageContaining("no such column");
  }

  @Test
  void theOptionChecksWithNoGeneratedCodeAndObeysAStoredMatch() throws IOException {
    write(folder.resolve("jsonsample/refund=true/a"), "{\"cents\":1}\n{\"cents\":\"x\"}");
    write(folder.resolve("jsonsample/refund=false/a"), "{\"cents\":2}");
    write(folder.resolve("jsonsample-csv/a"), "refund,cents\ntrue,1\nfalse,2\ntrue,x");
    Path schema = folder.resolve("schema.json");
    try (InputStream stored =
        Refund.class.getResourceAsStream(
            "/META-INF/jsonsample/" + Refund.class.getName() + ".schema.json")) {
      Files.copy(stored, schema);
    }

    for (String format : List.of("jsonsample", "jsonsample-csv")) {
      assertThat(
              spark()
                  .read()
                  .format(format)
                  .option("schemaFile", schema.toString())
                  .option("checked", true)
                  .load(folder.resolve(format).toString())
                  .select("value.cents", "problem.path")
                  .collectAsList())
          .as(format)
          .map(Row::toString)
          .containsExactly("[1,null]", "[null,cents]");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void foldersFillFieldsOfTheValue(String format) throws IOException {
    String records =
        format.equals("json")
            ? "{\"paid\":true,\"day\":\"x\"}\n{\"paid\":3}"
            : "opened,paid,shop,unit price\n,true,,\n,3,,";
    write(folder.resolve("region=eu/day=20240229/id=7/a"), records);
    write(folder.resolve("region=eu/day=20240229/id=8/a"), records);
    Dataset<Checked<Sale>> read =
        CHECKED.format(format).option("only", "{\"id\":\"7\"}").load(folder.toString());
    List<Checked<Sale>> rows = read.collectAsList();

    assertThat(read.columns()).containsExactly("value", "problem", "day", "id", "region");
    assertThat(rows).hasSize(2);
    assertThat(rows.get(0).getValue())
        .isEqualTo(Sale.fromJson("{\"id\":7,\"day\":\"20240229\",\"paid\":true}"));
    assertThat(rows.get(1).getProblem().getPath()).isEqualTo("paid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void aRestartedStreamGivesEachRecordOnce(String format) throws Exception {
    boolean isJson = format.equals("json");
    List<String> records = isJson ? JSON : CSV.subList(1, CSV.size());
    List<Checked<Sale>> seen = new CopyOnWriteArrayList<>();
    for (List<String> arrival : List.of(records.subList(0, 2), records.subList(2, 5))) {
      String text = (isJson ? "" : HEADER + "\n") + String.join("\n", arrival);
      write(folder.resolve("in/shop=north/" + arrival.size()), text);
      CHECKED.format(format).stream(folder + "/in")
          .writeStream()
          .option("checkpointLocation", folder + "/checkpoint")
          .trigger(Trigger.AvailableNow())
          .foreachBatch(
              (VoidFunction2<Dataset<Checked<Sale>>, Long>)
                  (batch, id) -> seen.addAll(batch.collectAsList()))
          .start()
          .awaitTermination();
    }

    assertThat(outcomes(seen)).isEqualTo(isJson ? JSON_OUTCOMES : CSV_OUTCOMES);
    assertThat(seen.get(0).getValue().getShop()).isEqualTo("north");
  }

  @Test
  void onePassFeedsATableAndDeadLettersThatCanBeReplayed() throws IOException {
    Path file = folder.resolve("a.json");
    write(file, "{\n\"sales\": [\n" + JSON.get(0) + ",\n" + MISFIT + "\n]}");
    TypedReader<Checked<Sale>> wrapped = CHECKED.option("root", "sales");
    Dataset<Checked<Sale>> rows = wrapped.load(file.toString()).cache();
    rows.where("problem IS NOT NULL").select("problem.*").write().parquet(folder + "/dead");
    Files.delete(file);
    List<Sale> sound =
        rows.where("problem IS NULL").select("value.*").as(SaleSchema.encoder()).collectAsList();
    rows.unpersist();
    Dataset<String> corrected =
        spark()
            .read()
            .parquet(folder + "/dead")
            .selectExpr("replace(text, '\"yes\"', 'true')")
            .as(Encoders.STRING());

    assertThat(sound).containsExactly(Sale.fromJson(JSON.get(0)));
    assertThat(outcomes(wrapped.option("root", "").json(corrected).collectAsList()))
        .containsExactly(2L);
  }

  @Test
  void keyedRecordsKeepTheirKeysAndNoneIsLostInsideAnother() {
    TypedReader<Checked<Shelf>> shelves = ShelfSchema.reader(spark()).checked();
    String unclosed = "{\"c\":{\"qty\":3,\"d\":{\"qty\":4}}";
    List<Checked<Shelf>> rows =
        shelves.json(lines("{\"a\":{\"qty\":1},\"b\":{\"qty\":[]}}", unclosed)).collectAsList();

    assertThat(rows)
        .map(row -> row.getProblem() == null ? row.getValue().getKey() : row.getProblem().getText())
        .containsExactly("a", "{\"qty\":[]}", "c", unclosed);
  }

  @Test
  @WithRecords
  void aValueMayBeARecord() throws IOException {
    CompiledSample sample =
        CompiledSample.ofJson(
            Files.writeString(folder.resolve("s.json"), "{\"a\":{\"b\":[1]}}"), "records = true");
    TypedReader<Object> reader = sample.call("reader", spark());
    Dataset<Checked<Object>> read =
        reader.checked().json(lines("{\"a\":{\"b\":[1]}}", "{\"a\":{\"b\":[1,true]}}"));
    List<Checked<Object>> rows =
        read.map((MapFunction<Checked<Object>, Checked<Object>>) row -> row, read.encoder())
            .collectAsList();

    assertThat(rows.get(0).getValue()).hasToString("Event[a=A[b=[1]]]");
    assertThat(rows.get(1).getProblem().getPath()).isEqualTo("a.b[1]");
    assertThat(
            read.as("l")
                .joinWith(read.as("r"), col("l.value").equalTo(col("r.value")))
                .first()
                ._2())
        .isEqualTo(rows.get(0));
  }

  @Test
  void whatMakesNoSenseFailsByName() {
    String path = folder.toString();
    Map<String, ThrowingCallable> refused =
        Map.of(
            "parquet", () -> CHECKED.parquet(path),
            "orc", () -> CHECKED.format("orc").stream(path),
            "table", () -> CHECKED.table("sales"),
            "jdbc", () -> CHECKED.jdbc("jdbc:h2:mem:", "sales", new Properties()),
            "`mode`", () -> CHECKED.option("mode", "PERMISSIVE").load(path),
            "`rescuedColumn`", () -> CHECKED.option("rescuedColumn", "r").fromJson(col("value")),
            "`allowComments`", () -> CHECKED.option("allowComments", true).json(lines("{}")),
            "`nanValue`", () -> CHECKED.option("nanValue", "?").csv(lines(HEADER)),
            "Call checked()", () -> SALES.option("checked", true).load(path));

    refused.forEach(
        (name, read) ->
            assertThatIllegalArgumentException()
                .isThrownBy(read)
                .withMessageContainingAll("check", name));
    assertThatIllegalStateException()
        .isThrownBy(CHECKED::rescuing)
        .withMessageContaining("rescuing()");
    assertThatIllegalStateException()
        .isThrownBy(SALES.rescuing()::checked)
        .withMessageContaining("rescuing()");
    assertThatIllegalStateException().isThrownBy(CHECKED::checked).withMessageContaining("already");
  }

  @Test
  void failuresWithNoSparkHaveTheSameGetters() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), MISFIT);
    long offset = MISFIT.indexOf("\"yes\"");

    assertThatThrownBy(() -> Sale.fromJson(MISFIT))
        .extracting("file", "offset", "path")
        .containsExactly(null, offset, "paid");
    try (Stream<Sale> sales = Sale.readJson(file)) {
      assertThatThrownBy(sales::findFirst)
          .extracting("file", "offset", "path")
          .containsExactly(file.toString(), offset, "paid");
    }
  }

  /** The id of each value, and the text of each problem. */
  private static List<Object> outcomes(List<Checked<Sale>> rows) {
    return rows.stream()
        .map(
            row ->
                row.getProblem() == null
                    ? (Object) row.getValue().getId()
                    : row.getProblem().getText())
        .collect(toList());
  }
}

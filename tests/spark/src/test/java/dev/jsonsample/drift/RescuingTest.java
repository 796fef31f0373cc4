package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.parse;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code _rescued} holds for JSON, on every route. */
class RescuingTest {
  private static final String[] RECORDS = {
    "{'id':1,'kg':2}",
    "{'id':2,'to':{'city':'Oslo','geo':[1.50, 1e2]},'scans':[{'depot':1},{'depot':'\\u0041'}]}",
    "{'fees':{'a.b':true,'toll':1}}",
    "{'id':4,'kg':",
    "17"
  };

  private static final List<String> RESCUED =
      Arrays.asList(
          null,
          "{\"to.geo\":[1.50, 1e2],\"scans[1].depot\":\"\\u0041\"}",
          "{\"fees.`a.b`\":true,\"id\":null}",
          "{\"$malformed\":\"{\\\"id\\\":4,\\\"kg\\\":\"}",
          "{\"$malformed\":\"17\"}");

  private final TypedReader<Row> reader = ParcelSchema.reader(spark()).rescuing();

  @TempDir Path folder;

  private static List<String> rescued(Dataset<Row> rows) {
    return rows.collectAsList().stream()
        .map(row -> row.<String>getAs("_rescued"))
        .collect(toList());
  }

  private static Dataset<String> texts() {
    List<String> texts = Stream.of(RECORDS).map(text -> text.replace('\'', '"')).collect(toList());
    return spark().createDataset(texts, Encoders.STRING());
  }

  @Test
  void whatFitsIsInItsColumnAndTheRestInItsOriginalText() throws IOException {
    Dataset<Row> rows = reader.load(write(folder.resolve("a.jsonl"), RECORDS));

    assertThat(rescued(rows)).isEqualTo(RESCUED);
    assertThat(rows.drop("_rescued").toJSON().collectAsList())
        .map(row -> row.replace('"', '\''))
        .containsExactly(
            "{'id':1,'kg':2.0}",
            "{'id':2,'scans':[{'depot':1},{}],'to':{'city':'Oslo'}}",
            "{'fees':{'a.b':null,'toll':1}}",
            "{}",
            "{}");
  }

  @Test
  void textsAndColumnsRescueTheSame() {
    Dataset<Row> ofText = texts().select(reader.fromJson(col("value")).as("r"));
    Dataset<Row> ofBytes = texts().select(reader.fromJson(col("value").cast("binary")).as("r"));

    assertThat(rescued(reader.json(texts()))).isEqualTo(RESCUED);
    assertThat(rescued(ofText.select("r.*"))).isEqualTo(RESCUED);
    assertThat(rescued(ofBytes.select("r._rescued"))).isEqualTo(RESCUED);
  }

  @Test
  void aBadRecordDoesNotStopAStream() throws IOException, TimeoutException {
    write(folder.resolve("a.jsonl"), RECORDS);
    StreamingQuery query =
        reader.stream(folder.toString()).writeStream().format("memory").queryName("kept").start();
    try {
      query.processAllAvailable();
    } finally {
      query.stop();
    }

    assertThat(rescued(spark().table("kept"))).isEqualTo(RESCUED);
  }

  @Test
  void theSelectedColumnsDoNotChangeIt() throws IOException {
    Dataset<Row> rows = reader.load(write(folder.resolve("a.jsonl"), RECORDS));

    assertThat(rescued(rows.select("_rescued"))).isEqualTo(RESCUED);
    assertThat(rescued(rows.select("to.city", "_rescued", "scans.at"))).isEqualTo(RESCUED);
    assertThat(rescued(rows.where("id = 2").select("_rescued"))).containsExactly(RESCUED.get(1));
    assertThat(rows.select("id").collectAsList()).hasSize(RECORDS.length);
    assertThat(rows.count()).isEqualTo(RECORDS.length);
  }

  @Test
  void aBrokenElementOfADocumentIsKeptAndTheNextIsRead() throws IOException {
    String data =
        write(
            folder.resolve("a.json"),
            "{",
            "'items': [{'id': 1, 'x': 1}, 5,",
            "{'id': 2 'kg': 1},",
            "{'id': 3}]}");

    List<String> rescued = rescued(reader.option("root", "items").load(data));

    assertThat(rescued)
        .hasSize(4)
        .startsWith("{\"x\":1}", "{\"$malformed\":\"5\"}")
        .last()
        .isNull();
    assertThat(parse(rescued.get(2)).get("$malformed").asText()).isEqualTo("{\"id\": 2 \"kg\": 1}");
  }

  @Test
  void aWrapperWithoutTheRootIsKeptWhole() throws IOException {
    String data = write(folder.resolve("a.jsonl"), "{'items':[{'id':1}]}", "{'error':503}");

    assertThat(rescued(reader.option("root", "items").load(data)))
        .containsExactly(null, "{\"$malformed\":\"{\\\"error\\\":503}\"}");
  }

  @Test
  void bytesThatAreNoTextAreKeptInBase64() throws IOException {
    byte[] line = {'{', '"', (byte) 0xE9, '"', ':', '1', '}'};
    Path data = Files.write(folder.resolve("a.jsonl"), line);

    String base64 = parse(rescued(reader.load(data.toString())).get(0)).get("$base64").asText();

    assertThat(Base64.getDecoder().decode(base64)).isEqualTo(line);
  }
}

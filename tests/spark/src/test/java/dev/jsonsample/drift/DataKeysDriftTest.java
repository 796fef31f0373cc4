package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.withSplitsOf;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.DriftReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys that are data do not flood a report. */
class DataKeysDriftTest {
  @TempDir Path folder;

  private String write(int records, IntFunction<String> members) throws IOException {
    return Reports.write(
        folder.resolve("flood.jsonl"),
        IntStream.range(0, records)
            .mapToObj(i -> "{'id':1," + members.apply(i) + "}")
            .toArray(String[]::new));
  }

  private static String object(int keys, IntFunction<String> member) {
    return IntStream.range(0, keys).mapToObj(member).collect(joining(",", "{", "}"));
  }

  /** A key that does not look like an id. */
  private static String word(int number) {
    return "'" + (char) ('a' + number % 26) + (char) ('a' + number / 26 % 26) + "'";
  }

  @Test
  void aMillionKeysOfANewObjectGiveOneLine() throws IOException {
    String data = write(1_000_000, i -> "'seen':{'u" + i + "':" + (i == 765_432 ? "0.5" : i) + "}");
    Path sample = folder.resolve("sample.jsonl");

    DriftReport report = ParcelSchema.reader(withSplitsOf(4 << 20)).drift(data);
    report.writeSample(sample);

    assertThat(findings(report)).containsExactly("dataKeys seen x1000000 -> MAP<STRING, DOUBLE>");
    assertThat(report.toString())
        .contains("@Hint(path = \"seen\", type = \"MAP<STRING, DOUBLE>\", add = true)");
    assertThat(sample).hasContent("{\"id\":1,\"seen\":{}}");
  }

  @Test
  void aMillionKeysOfAKnownStructGiveOneLine() throws IOException {
    String data = write(1_000, i -> "'to':" + object(1_000, k -> "'" + i + "-" + k + "':1"));

    DriftReport report = ParcelSchema.reader(spark()).drift(data);

    assertThat(findings(report))
        .containsExactly("dataKeys to x1000000 STRUCT<city: STRING, floor: BIGINT> -> MAP");
    assertThat(report.toString()).contains("@Hint(path = \"to\", type = \"MAP\")");
  }

  @Test
  void theRecordsOwnKeysCannotBeAMap() throws IOException {
    DriftReport report = ParcelSchema.reader(spark()).drift(write(5_000, i -> "'k" + i + "':1"));

    assertThat(findings(report)).containsExactly("dataKeys x5000");
    assertThat(report.toString()).contains("only a nested object can be a MAP");
  }

  @Test
  void idsGiveThemselvesAwayLongBeforeTheLimit() throws IOException {
    String data = write(28, i -> "'stats':[{'unit':'s','days':{'2031-02-" + (i + 1) + "':[1]}}]");

    assertThat(findings(ParcelSchema.reader(spark()).drift(data)))
        .containsExactly(
            "dataKeys stats[].days x28 -> MAP<STRING, ARRAY<BIGINT>>",
            "newField stats x28 -> ARRAY<STRUCT<days: MAP<STRING, ARRAY<BIGINT>>, unit: STRING>>");
  }

  @Test
  void aMapOfMapsIsBoundedThoughNoObjectIsTooWide() throws IOException {
    String inner = object(600, k -> word(k) + ":true");
    String data = write(1, i -> "'grid':" + object(600, k -> word(k) + ":" + inner));

    assertThat(findings(ParcelSchema.reader(spark()).drift(data)))
        .containsExactly("dataKeys grid x1 -> MAP<STRING, MAP<STRING, BOOLEAN>>");
  }

  @Test
  void whereAnObjectIsFoldedDoesNotChangeTheReport() throws IOException {
    String data = write(3_000, i -> "'m':{'k" + i + "':{" + word(i % 3) + ":" + i / 7.0 + "}}");

    DriftReport whole = ParcelSchema.reader(spark()).drift(data);

    assertThat(findings(whole))
        .containsExactly(
            "dataKeys m x3000 -> MAP<STRING, STRUCT<aa: DOUBLE, ba: DOUBLE, ca: DOUBLE>>");
    assertThat(ParcelSchema.reader(withSplitsOf(20_000)).drift(data).toJson())
        .isEqualTo(whole.toJson());
  }
}

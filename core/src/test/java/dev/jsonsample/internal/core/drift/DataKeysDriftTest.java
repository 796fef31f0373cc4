package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keys that are data do not flood a report. */
class DataKeysDriftTest {

  private static byte[] records(int records, IntFunction<String> members) {
    return Annotation.bytesOf(
        IntStream.range(0, records)
            .mapToObj(i -> "{'id':1," + members.apply(i) + "}")
            .toArray(String[]::new));
  }

  private static Check drift(byte[] data) throws IOException {
    return drift(data, data.length);
  }

  private static Check drift(byte[] data, int splitSize) throws IOException {
    return new Check(Annotation.parcel().schema(), data, splitSize, new Random(1));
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
    byte[] data =
        records(1_000_000, i -> "'seen':{'u" + i + "':" + (i == 765_432 ? "0.5" : i) + "}");

    Check check = drift(data, 4 << 20);

    assertThat(check.findings()).containsExactly("dataKeys seen x1000000 -> MAP<STRING, DOUBLE>");
    assertThat(check.toString())
        .contains("@Hint(path = \"seen\", type = \"MAP<STRING, DOUBLE>\", add = true)");
    assertThat(check.sampleLines()).containsExactly("{'id':1,'seen':{}}");
  }

  @Test
  void aMillionKeysOfAKnownStructGiveOneLine() throws IOException {
    byte[] data = records(1_000, i -> "'to':" + object(1_000, k -> "'" + i + "-" + k + "':1"));

    Check check = drift(data);

    assertThat(check.findings())
        .containsExactly("dataKeys to x1000000 STRUCT<city: STRING, floor: BIGINT> -> MAP");
    assertThat(check.toString()).contains("@Hint(path = \"to\", type = \"MAP\")");
  }

  @Test
  void theRecordsOwnKeysCannotBeAMap() throws IOException {
    Check check = drift(records(5_000, i -> "'k" + i + "':1"));

    assertThat(check.findings()).containsExactly("dataKeys x5000");
    assertThat(check.toString()).contains("only a nested object can be a MAP");
  }

  @Test
  void idsGiveThemselvesAwayLongBeforeTheLimit() throws IOException {
    byte[] data = records(28, i -> "'stats':[{'unit':'s','days':{'2031-02-" + (i + 1) + "':[1]}}]");

    assertThat(drift(data).findings())
        .containsExactly(
            "dataKeys stats[].days x28 -> MAP<STRING, ARRAY<BIGINT>>",
            "newField stats x28 -> ARRAY<STRUCT<days: MAP<STRING, ARRAY<BIGINT>>, unit: STRING>>");
  }

  @Test
  void aMapOfMapsIsBoundedThoughNoObjectIsTooWide() throws IOException {
    String inner = object(600, k -> word(k) + ":true");
    byte[] data = records(1, i -> "'grid':" + object(600, k -> word(k) + ":" + inner));

    assertThat(drift(data).findings())
        .containsExactly("dataKeys grid x1 -> MAP<STRING, MAP<STRING, BOOLEAN>>");
  }

  @Test
  void whereAnObjectBecomesAMapDoesNotChangeTheReport() throws IOException {
    byte[] data = records(3_000, i -> "'m':{'k" + i + "':{" + word(i % 3) + ":" + i / 7.0 + "}}");

    Check whole = drift(data);

    assertThat(whole.findings())
        .containsExactly(
            "dataKeys m x3000 -> MAP<STRING, STRUCT<aa: DOUBLE, ba: DOUBLE, ca: DOUBLE>>");
    assertThat(drift(data, 20_000).report.toJson()).isEqualTo(whole.report.toJson());
  }
}

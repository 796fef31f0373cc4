package dev.jsonsample.internal.core.csv.encode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.write.RandomRows;
import dev.jsonsample.internal.core.write.RoundTrips;
import dev.jsonsample.internal.core.write.WriteException;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvEncoderTest {
  private static final Struct TEXTS =
      new Struct(List.of(new Field("a", Scalar.STRING), new Field("b", Scalar.STRING)));

  /** Under these options every value can be written, but for an empty BINARY. */
  @Test
  void randomRecordsReadBack() throws IOException {
    for (long seed = 0; seed < 300; seed++) {
      RandomRows random = new RandomRows(seed);
      Struct schema = random.struct(0);
      Map<String, String> options =
          Map.of(
              "delimiter", random.pick(List.of("", ";", "\t", "||", "€", " ")),
              "quote", random.pick(List.of("\"", "'")),
              "nullValues", random.pick(List.of("NULL", "n,a\n?")),
              "encoding", random.pick(List.of("UTF-8", "UTF-16")),
              "keepEmptyText", "true",
              "multiLine", "true");
      List<Map<String, Object>> records = recordsOf(random, schema, 8);
      records.removeIf(record -> record.containsValue("[]"));

      byte[] file = RoundTrips.writeCsv(schema, options, records);

      assertThat(RoundTrips.readCsv(schema, options, file)).as("seed " + seed).isEqualTo(records);
    }
  }

  @Test
  void underAnyDialectRecordsReadBackOrAreRefused() throws IOException {
    int written = 0;
    for (long seed = 0; seed < 1000; seed++) {
      RandomRows random = new RandomRows(seed);
      Struct schema = random.struct(0);
      Map<String, String> options =
          Map.of(
              "sampleDelimiter", random.pick(List.of(",", ";", "\t", "|")),
              "quote", random.pick(List.of("\"", "")),
              "escape", random.pick(List.of("\"", "\\", "")),
              "comment", random.pick(List.of("", "a", "#")),
              "nullValues", random.pick(List.of("", "", "0")),
              "header", "" + random.oneIn(2),
              "keepEmptyText", "" + random.oneIn(2));
      List<Map<String, Object>> records = recordsOf(random, schema, 3);
      byte[] file;
      try {
        file = RoundTrips.writeCsv(schema, options, records);
      } catch (WriteException refused) {
        continue;
      }
      written++;
      assertThat(RoundTrips.readCsv(schema, options, file)).as("seed " + seed).isEqualTo(records);
    }
    assertThat(written).isGreaterThan(300);
  }

  @Test
  void theDialectAndTheColumnsRulesGiveTheText() {
    Struct schema =
        new Struct(
            List.of(
                new Field("Größe", Scalar.DOUBLE).with(FieldRule.NUMBER_STYLE, NumberStyle.COMMA),
                new Field("on", Scalar.DATE).with(FieldRule.FORMAT, "dd.MM.yyyy"),
                new Field("a;b", Scalar.STRING)));
    Map<String, String> options =
        Map.of("sampleDelimiter", ";", "nullValues", "n/a\n-", "encoding", "ISO-8859-1");
    List<Object> records =
        List.of(
            Map.of("Größe", 1234.5, "on", LocalDate.of(2024, 3, 1), "a;b", "x,y"),
            Map.of("a;b", " 6\" nail"));

    assertThat(new String(RoundTrips.writeCsv(schema, options, records), ISO_8859_1))
        .isEqualTo("Größe;on;\"a;b\"\n1234,5;01.03.2024;x,y\nn/a;n/a;\" 6\"\" nail\"\n");
  }

  @Test
  void rowsThatAReadWouldSkipAreQuoted() throws IOException {
    List<Object> records = List.of(Map.of("a", "a", "b", "b"), Map.of("b", "\u2003"));
    Struct oneColumn = new Struct(TEXTS.fields().subList(0, 1));

    assertThat(RoundTrips.readCsv(TEXTS, Map.of(), RoundTrips.writeCsv(TEXTS, Map.of(), records)))
        .isEqualTo(records);
    assertThat(RoundTrips.writeCsv(oneColumn, Map.of(), List.of(Map.of())))
        .asString(UTF_8)
        .isEqualTo("a\n\"\"\n");
  }

  @Test
  void whatWouldNotReadBackIsRefusedWithItsRemedy() {
    assertRefused(Map.of(), Map.of("b", ""), "Cannot write b: it is empty", "keepEmptyText");
    assertRefused(Map.of("nullValue", "-"), Map.of("a", "-"), "Cannot write a: \"-\" is one of");
    assertRefused(Map.of(), Map.of(), "all its columns are null");
    assertRefused(Map.of("quote", ""), Map.of("a", "x "), "\"x \" needs quotes");
    assertRefused(Map.of("quote", ""), Map.of("a", "a", "b", "b"), "or for the header");
    assertRefused(Map.of("escape", ""), Map.of("a", "\""), "has no escape");
    assertRefused(Map.of("encoding", "ISO-8859-1"), Map.of("a", "5 €"), "ISO-8859-1 has no \"€\"");
    assertRefused(Map.of(), Map.of("a", new byte[] {(byte) 0xC3}), "not UTF-8");
    assertRefused(Map.of(), Map.of("a", "x,1\ny,2\nz", "b", "3"), "`multiLine`");
  }

  /** The record comes after the file's head, which is checked in any case. */
  private static void assertRefused(Map<String, String> options, Object record, String... words) {
    List<Object> records = new ArrayList<>(Collections.nCopies(300, Map.of("a", "x", "b", "y")));
    records.add(record);
    assertThatThrownBy(() -> RoundTrips.writeCsv(TEXTS, options, records))
        .isInstanceOf(WriteException.class)
        .hasMessageContainingAll(words);
  }

  private static List<Map<String, Object>> recordsOf(RandomRows random, Struct schema, int count) {
    return Stream.generate(() -> random.record(schema)).limit(count).collect(toList());
  }
}

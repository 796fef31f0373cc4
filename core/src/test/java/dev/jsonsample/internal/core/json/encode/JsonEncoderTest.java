package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.PlainValues;
import dev.jsonsample.internal.core.write.RandomRows;
import dev.jsonsample.internal.core.write.RoundTrips;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the JSON here, single quotes stand for double ones. */
class JsonEncoderTest {
  private static final Instant TIME = Instant.parse("2024-03-01T10:00:00.250Z");

  @Test
  void randomRecordsReadBack() throws IOException {
    for (long seed = 0; seed < 400; seed++) {
      RandomRows random = new RandomRows(seed);
      Struct schema = random.struct(3);
      Map<String, String> options =
          Map.of(
              "root", random.pick(List.of("", "a", "a.`b\"`")),
              "multiLine", "" + random.oneIn(2),
              "ignoreNullFields", "" + random.oneIn(2));
      List<Object> records =
          Stream.generate(() -> random.record(schema)).limit(seed % 8).collect(toList());

      byte[] file = RoundTrips.writeJson(schema, options, records);

      assertThat(RoundTrips.readJson(schema, options, file)).as("seed " + seed).isEqualTo(records);
    }
  }

  @Test
  void keysComeInTheSchemasOrderAndNullsAreLeftOut() {
    Struct schema =
        struct(
            new Field("Z", Scalar.STRING).withColumn("z_2"),
            new Field("gone", Scalar.INT),
            new Field("list", new ArrayOf(Scalar.DOUBLE)),
            new Field("empty", struct(new Field("gone", Scalar.INT))));
    List<Double> list = Arrays.asList(Double.valueOf("2e23"), null, Double.NaN, -1 / 0.0);

    assertThat(encode(schema, Map.of("list", list, "empty", Map.of(), "Z", "é\n\1\\")))
        .isEqualTo("{'Z':'é\\n\\u0001\\\\','list':[2.0E23,null,'NaN','-Infinity'],'empty':{}}");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "\"\", false, false, '2024-03-01T10:00:00.250Z'",
        "epochMillis, false, false, 1709287200250",
        "epochMillis, true, false, '1709287200250'",
        "epochSeconds, false, false, 1709287200.25",
        "yyyyMMddHHmmss.SS, false, false, '20240301100000.25'",
        "yyyyMMddHHmmss.SS, false, true, 20240301100000.25",
        "ddMMyyyyHHmmss.SS, false, true, '01032024100000.25'"
      })
  void aTimeIsInItsFormat(String format, boolean quoted, boolean bare, String json) {
    Field field =
        new Field("t", Scalar.TIMESTAMP)
            .with(FieldRule.FORMAT, format)
            .with(FieldRule.QUOTED, quoted)
            .with(FieldRule.BARE, bare);

    assertThat(encode(struct(field), Map.of("t", TIME))).isEqualTo("{'t':" + json + "}");
  }

  @Test
  void aDecimalHasTheScaleOfItsTypeAndIsNeverRounded() {
    Struct schema = struct(new Field("n", new Decimal(4, 2)).with(FieldRule.QUOTED, true));

    assertThat(encode(schema, Map.of("n", new BigDecimal("1.5000")))).isEqualTo("{'n':'1.50'}");
    assertThat(encode(schema, Map.of("n", new BigDecimal("0E+9")))).isEqualTo("{'n':'0.00'}");
    for (String number : List.of("1.005", "100", "1E+999999999", "1E-999999999")) {
      assertThatThrownBy(() -> encode(schema, Map.of("n", new BigDecimal(number))))
          .hasMessageStartingWith("Cannot write n: DECIMAL(4,2) cannot hold " + number + ".");
    }
  }

  @Test
  void anErrorHasThePathOfItsValue() {
    Struct item =
        struct(
            new Field("id", Scalar.STRING).with(FieldRule.REQUIRED, true),
            new Field("at", Scalar.TIMESTAMP).with(FieldRule.FORMAT, "yyyy-MM-dd"));
    Struct schema = struct(new Field("by", new MapOf(new ArrayOf(item))));
    Function<Object, String> encodeItem =
        bad -> encode(schema, Map.of("by", Map.of("a b", List.of(Map.of("id", ""), bad))));

    assertThatThrownBy(() -> encodeItem.apply(Map.of()))
        .hasMessageStartingWith("Cannot write by.`a b`[1].id: it is required, but is null.");
    assertThatThrownBy(() -> encodeItem.apply(Map.of("id", "", "at", TIME)))
        .hasMessageContaining("[1].at: TIMESTAMP (yyyy-MM-dd) cannot hold " + TIME);
    assertThatThrownBy(() -> encodeItem.apply(Map.of("id", new byte[] {'\n', (byte) 0xC3})))
        .hasMessageContaining("[1].id: its bytes are not UTF-8.");
  }

  @Test
  void aVariantKeepsItsBytes() throws IOException {
    Struct schema = struct(new Field("v", Scalar.VARIANT));
    String manyKeys =
        IntStream.range(0, 300).mapToObj(i -> "'k" + i + "':" + -i * i * i).collect(joining(","));
    for (String json :
        List.of(
            "null",
            "{'z':[true,false,null,{},[]],'a':{'z':'é\\n','':'" + "x".repeat(70_000) + "'}}",
            "[1.0,-1.50,0.000000000001,123456789012345678901234567890,1.0E0,2.5E-9,9000000000]",
            "[" + "1,".repeat(300) + "{" + manyKeys + "}]")) {
      String line = "{'v':" + json + "}\n";

      assertThat(rewrite(schema, Map.of(), line)).isEqualTo(line);
    }
    assertThat(rewrite(schema, Map.of(), "{'v':[NaN]}")).isEqualTo("{'v':['NaN']}\n");
  }

  @Test
  void keyedAndPositionalRecordsKeepTheirForm() throws IOException {
    Field first = new Field("_c0", Scalar.INT);
    Field second = new Field("_c1", Scalar.STRING);
    Struct keyed = struct(new Field("_key", Scalar.STRING), first, second);
    String json = "{'by':{'x':[null,'a'],'x':[2]}}";

    assertThat(rewrite(keyed, Map.of("root", "by.*", "positional", "true"), json))
        .isEqualTo("{'by':{'x':[null,'a']}}\n{'by':{'x':[2,null]}}\n");
    assertThat(rewrite(keyed, Map.of("root", "by.*", "multiLine", "true"), json))
        .isEqualTo("{'by':{\n'x':{'_c1':'a'},\n'x':{'_c0':2}\n}}\n");
    assertThat(rewrite(struct(second), Map.of("positional", "true"), "[1,'a']"))
        .isEqualTo("{'_c1':'a'}\n");
    assertThatThrownBy(() -> RoundTrips.writeJson(keyed, Map.of("root", "*"), List.of(Map.of())))
        .hasMessageStartingWith("Cannot write _key: it is the record's key, but is null.");
  }

  private static Struct struct(Field... fields) {
    return new Struct(List.of(fields));
  }

  private static String encode(Struct schema, Object record) {
    OutputBuffer out = new OutputBuffer();
    new JsonEncoder(schema, ZoneOffset.UTC).encode(PlainValues.of(schema, record), out);
    return out.textFrom(0).replace('"', '\'');
  }

  private static String rewrite(Struct schema, Map<String, String> options, String json)
      throws IOException {
    byte[] file = json.replace('\'', '"').getBytes(UTF_8);
    List<Object> records = RoundTrips.readJson(schema, options, file);
    return new String(RoundTrips.writeJson(schema, options, records), UTF_8).replace('"', '\'');
  }
}

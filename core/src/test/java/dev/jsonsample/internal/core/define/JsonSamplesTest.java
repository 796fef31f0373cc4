package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.Struct;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonSamplesTest {
  private static final String BY_ID = "{'70114':{'n':1},'70115':{'s':'x'}}";

  @Test
  void recordsKeyedByIdShowTheRootThatReadsThem() {
    assertThat(json(BY_ID).only(Problem.KEYED_RECORDS)).contains("\"70114\"", "root = \"*\"");
    assertThat(json("{'d':" + BY_ID + "}").root("d").only(Problem.KEYED_RECORDS))
        .contains("root = \"d.*\"");
    assertThat(json(BY_ID).root("*").silent().columnsDdl())
        .isEqualTo("_key STRING, n BIGINT, s STRING");
  }

  @Test
  void keysMayHoldRecordsThatAreArrays() {
    String byDay = "{'2031-05-06':[1,2.5],'2031-05-07':[2,3.5]}";
    assertThat(json(byDay).only(Problem.KEYED_RECORDS)).contains("root = \"*\"");
    assertThat(json(byDay).root("*").silent().columnsDdl())
        .isEqualTo("_key STRING, _c0 BIGINT, _c1 DOUBLE");
  }

  @Test
  void keysThatHoldScalarsAreNoRecords() {
    assertThat(json("{'2030':1,'2031':2}").silent().fields()).hasSize(2);
  }

  @Test
  void theKeyColumnTakesHintsButKeepsItsTypeAndItsName() {
    assertThat(json(BY_ID).root("*").hints("path = '_key', required = true").silent().columnsDdl())
        .startsWith("_key STRING NOT NULL");
    assertThat(
            json(BY_ID).root("*").hints("path = '_key', type = 'INT'").only(Problem.INVALID_HINT))
        .contains("always STRING");
    assertThat(json("{'7':{'_key':1}}").root("*").only(Problem.INVALID_ATTRIBUTE)).contains("_key");
    assertThat(json("{'7':{'_Key':1}}").root("*").only(Problem.INVALID_ATTRIBUTE)).contains("_key");
  }

  @Test
  void arraysOfValuesGiveFieldsInTheOrderOfTheirPositions() {
    Struct record =
        json("[[0,1,2,3,4,5,6,7,8,9,'x'],[0.5]]").hints("path = '_c1', type = 'INT'").silent();

    assertThat(record.columnsDdl())
        .startsWith("_c0 DOUBLE, _c1 INT, _c2 BIGINT")
        .endsWith("_c9 BIGINT, _c10 STRING");
  }

  @Test
  void arraysOfValuesCannotStandBesideNamedFields() {
    assertThat(json("{'a':1}\n[1,2]").only(Problem.NOT_A_RECORD))
        .contains("sample.json:2:1", "\"a\"");
  }

  @Test
  void aListOfRecordsThatStartsWithNullIsNoRecordItself() {
    assertThat(json("[null,{'a':1},{'a':2}]").only(Problem.NOT_A_RECORD))
        .contains("sample.json:1:2", "found null");
  }

  @Test
  void bareNanAndInfinityAreNumbers() {
    assertThat(json("{'a':NaN,'b':1} {'b':-Infinity}").silent().columnsDdl())
        .isEqualTo("a DOUBLE, b DOUBLE");
  }

  @Test
  void aJsonSchemaIsNoSample() {
    assertThat(
            json("{'$schema':'http://json-schema.org/draft-07/schema#','type':'object'}")
                .only(Problem.SCHEMA_AS_SAMPLE))
        .contains("sample.json:1:12", "JSON Schema");
    assertThat(json("{'$schema':'https://example.com/chart.json'}").silent().fields()).hasSize(1);
  }

  @Test
  void aListedFieldMustBeSpelledAsTheSampleHasIt() {
    assertThat(
            json("{'s':{'ID':1}}")
                .hints("path = 's', type = 'STRUCT<id: INT>'")
                .only(Problem.HINT_CONTRADICTED))
        .contains("s.id", "\"ID\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"// today | comment", "{\"a\":1,} | trailing comma", "```json | Markdown fence"})
  void commonSlipsAreNamed(String sample, String cause) {
    assertThat(json(sample).only(Problem.MALFORMED_JSON)).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE", "UTF-32BE", "UTF-32LE"})
  void eachUnicodeEncodingReadsWithOrWithoutItsMark(String charset) {
    for (String mark : List.of("", "\uFEFF")) {
      byte[] sample =
          (mark + "{\"é\":1}\n" + mark + "{\"b\":\"\uFEFF\"}").getBytes(Charset.forName(charset));

      assertThat(json("").bytes(sample).silent().columnsDdl()).isEqualTo("b STRING, `é` BIGINT");
    }
  }

  @Test
  void aLocationFarIntoTheFileHasItsLineAndColumn() {
    String sample = "{'a':1}\r\n".repeat(50_000) + "  {'a':true}";

    assertThat(json(sample).only(Problem.MIXED_TYPES))
        .contains("sample.json:1:6", "sample.json:50001:8");
  }
}

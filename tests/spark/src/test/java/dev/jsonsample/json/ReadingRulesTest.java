package dev.jsonsample.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules in field metadata, under the names that users have stored, and the options. */
class ReadingRulesTest {
  private static Scan field(String type, String rule, String json) {
    Metadata metadata = Metadata.fromJson("{\"jsonsample." + rule + "\":" + json + "}");
    return new Scan(new StructType().add("v", type, true, metadata).add("bad", "string"));
  }

  private static String values(List<String> rows) {
    return String.join(" ", rows).replaceAll("\\{'v':(.*?),'bad':null}", "$1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "timestamp     | epochMillis        | -1500                   | 1969-12-31T23:59:58.500Z",
        "timestamp     | epochSeconds       | 86400.25                | 1970-01-02T00:00:00.250Z",
        "timestamp     | epochSeconds       | '86400'                 | 1970-01-02T00:00:00.000Z",
        "timestamp     | dd/MMM/yyyy:HH Z   | '02/Jan/1970:03 +0200'  | 1970-01-02T01:00:00.000Z",
        "timestamp_ntz | epochSeconds       | 60                      | 1970-01-01T00:01:00.000",
        "date          | epochMillis        | -1                      | 1969-12-31",
        "array<date>   | yyyyMMdd           | [20240131,'20240229']   | ['2024-01-31','2024-02-29']"
      })
  void aFormatReadsItsField(String type, String format, String value, String expected) {
    assertThat(values(field(type, "format", '"' + format + '"').json("{'v':" + value + "}")))
        .isIn(expected, "'" + expected + "'");
  }

  @Test
  void positionalFieldsTakeArraysUnderAModeAndStillTakeSparksOptions() {
    Scan scan = new Scan("_c0 int, _c1 string").option("mode", "DROPMALFORMED");

    assertThat(scan.json("[1,2.50]\n['x',1]\n[[2,'b'],[3.0]]\n{'_c0':4}"))
        .containsExactly(
            "{'_c0':1,'_c1':'2.50'}",
            "{'_c0':2,'_c1':'b'}",
            "{'_c0':3,'_c1':null}",
            "{'_c0':4,'_c1':null}");
    assertThat(scan.option("allowComments", "true").json("{'_c0':4 /* four */}"))
        .containsExactly("{'_c0':4,'_c1':null}");
  }

  @Test
  void quotedNumbersNeedTheirRule() {
    String file = "{'v':['12.50',3,'+007','']}";
    assertThat(values(field("array<double>", "quoted", "true").json(file)))
        .isEqualTo("[12.5,3.0,7.0,null]");
    assertThatThrownBy(() -> field("array<double>", "quoted", "false").json(file))
        .hasMessageContaining("at v[0]: expected DOUBLE but found \"12.50\"");
    assertThatThrownBy(() -> field("int", "quoted", "true").json("{'v':'12 kg'}"))
        .hasMessageContaining("expected INT but found \"12 kg\"");
  }

  @Test
  void aRequiredFieldMayBeNeitherAbsentNorNull() {
    Scan scan = field("int", "required", "true");
    assertThatThrownBy(() -> scan.json("{'w':1}"))
        .hasMessageContaining("at v: expected INT, which is required, but found no such key");
    assertThatThrownBy(() -> scan.json("{'v':null}")).hasMessageContaining("but found null");
  }

  @Test
  void aFieldMayReadAnotherKey() {
    assertThat(values(field("int", "key", "\"V\"").json("{'V':1,'v':2}"))).isEqualTo("1");
  }

  @Test
  void rulesStillApplyInSparksModes() {
    Scan scan = field("int", "quoted", "true").option("columnNameOfCorruptRecord", "bad");
    String file = "{'v':'1'}\n{'v':[]}\n{oops\n{'v':4}";
    assertThat(values(scan.option("mode", "dropMalformed").json(file))).isEqualTo("1 4");
    assertThat(scan.option("mode", "PERMISSIVE").json(file))
        .containsExactly(
            "{'v':1,'bad':null}",
            "{'v':null,'bad':'{\\'v\\':[]}'}",
            "{'v':null,'bad':'{oops'}",
            "{'v':4,'bad':null}");
    assertThatThrownBy(() -> scan.option("mode", "FAILFAST").json(file))
        .hasMessageContaining("line 2");
  }

  @Test
  void timeOptionsWorkAsInSpark() {
    Scan scan =
        new Scan("d DATE, t TIMESTAMP")
            .option("dateFormat", "d.M.yyyy")
            .option("timestampFormat", "yyyy/MM/dd HH:mm:ss.SSS")
            .option("timeZone", "Asia/Tokyo");
    assertThat(scan.json("{'d':'1.2.2024','t':'2024/02/01 09:00:00.5'}"))
        .containsExactly("{'d':'2024-02-01','t':'2024-02-01T00:00:00.500Z'}");
    assertThatThrownBy(() -> scan.json("{'d':'2024-02-01'}"))
        .hasMessageContaining("expected DATE (d.M.yyyy)");
  }

  @Test
  void anUnimplementedOptionGoesToSparkOnlyWithAModeAndNoRule() {
    Scan scan = new Scan("v INT").option("allowComments", "true");
    String file = "{'v':/* one */1}";
    assertThatThrownBy(() -> scan.json(file)).hasMessageContainingAll("`allowComments`", "`mode`");
    assertThat(scan.option("mode", "FAILFAST").json(file)).containsExactly("{'v':1}");
    assertThatThrownBy(() -> scan.option("root", "r").json(file))
        .hasMessageContainingAll("`allowComments`", "would ignore");
  }

  @Test
  void soDoesAnUnimplementedType() {
    Scan scan = new Scan("v ARRAY<INTERVAL DAY>");
    assertThatThrownBy(() -> scan.json("{}")).hasMessageContaining("the type INTERVAL DAY");
    assertThat(scan.option("mode", "PERMISSIVE").json("{}")).containsExactly("{'v':null}");
  }
}

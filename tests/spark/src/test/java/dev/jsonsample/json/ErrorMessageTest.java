package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.decode;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.source.json.column.JsonColumns;
import java.nio.charset.Charset;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorMessageTest {
  private final Scan scan = new Scan("a ARRAY<STRUCT<n:INT>>, m MAP<STRING,DATE>, s STRING");

  @Test
  void aMisfitNamesItsPlaceAndTheRemedy() {
    assertThatThrownBy(() -> scan.json("{}\r\n\r\n{'a':[{'n':1},{'n':'two'}]}"))
        .hasCauseInstanceOf(BadRecordException.class)
        .hasMessageContaining(
            "data.json, line 3 (byte 25), at a[1].n: expected INT but found \"two\"."
                + " Add such a record to the sample, or give a[].n another type");
  }

  @Test
  void aLaterSplitGivesTheByteAlone() {
    assertThatThrownBy(() -> scan.splitEvery(4).json("{}\n{}\n{}\n{'a':1}"))
        .hasMessageContaining("data.json (byte 14), at a: expected an array but found 1.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'m':{'k.1':'2024-02-30'}} | at m.`k.1`: expected DATE (ISO-8601) but found \"2024-02-30\"",
        "{'a':[{'n':2147483648}]}   | at a[0].n: expected INT but found 2147483648",
        "{'u':{'v':[1,tru]}}        | at u.v[1]: expected a JSON value but found tru]}}",
        "{'s':'x',}                 | expected a key in double quotes but found }",
        "{'a':[{'n':1               | at a[0].n: expected ',' or '}' but found the end of the input",
        "{'s':'\\x'}                | after a backslash but found x",
        "{'s':None}                 | at s: expected a JSON value but found None",
        "[{},null]                  | (byte 4): expected an object but found null",
        "{} trailing                | (byte 3): expected a JSON value but found trailing"
      })
  void saysWhatWasExpectedAndFound(String file, String message) {
    assertThatThrownBy(() -> scan.json(file)).hasMessageContaining(message);
  }

  @Test
  void aDocumentThatIsCutOffIsNotToldToSetMultiLine() {
    assertThatThrownBy(() -> scan.json("[\n{'s':"))
        .hasMessageContaining("cut off")
        .hasMessageNotContaining("multiLine");
  }

  @Test
  void aColumnInAnotherEncodingIsToldToDecodeIt() {
    Column latin1 = lit("{\"s\":\"é\"}".getBytes(ISO_8859_1));
    StructType schema = StructType.fromDDL("s STRING");
    Dataset<Long> one = spark().range(1);
    assertThatThrownBy(() -> one.select(JsonColumns.record(latin1, schema, Map.of())).first())
        .hasStackTraceContaining("decode(column, charset)");
    Column parsed = JsonColumns.record(decode(latin1, "ISO-8859-1"), schema, Map.of());
    assertThat(one.select(parsed.getField("s")).first().getString(0)).isEqualTo("é");
  }

  @Test
  void aBadPatternFailsAlthoughCorruptFilesAreIgnored() {
    Dataset<Row> rows =
        spark()
            .read()
            .format("jsonsample")
            .schema("d DATE")
            .option("dateFormat", "yyyy{")
            .option("ignoreCorruptFiles", true)
            .load(Scan.fileOf("{}".getBytes(UTF_8)).toString());
    assertThatThrownBy(rows::collectAsList).hasStackTraceContaining("yyyy{");
  }

  @Test
  void quotesOnlyAShortExcerpt() {
    assertThatThrownBy(() -> scan.json("{'a':'" + "x".repeat(5000) + "'}"))
        .hasMessageContaining("found \"" + "x".repeat(39) + "....");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "UTF-32", "windows-1252"})
  void anotherEncodingIsReadOnceItIsNamed(String encoding) {
    byte[] file = "{\"s\":\"é\"}\n{\"s\":\"ü\"}\n".getBytes(Charset.forName(encoding));
    assertThatThrownBy(() -> scan.json(file)).hasMessageContaining("the option `encoding`");
    assertThat(scan.option("encoding", encoding).json(file))
        .containsExactly("{'a':null,'m':null,'s':'é'}", "{'a':null,'m':null,'s':'ü'}");
  }

  @Test
  void bytesThatAreNotInTheNamedEncodingFail() {
    assertThatThrownBy(
            () -> scan.option("encoding", "US-ASCII").json("{\"s\":\"é\"}".getBytes(UTF_8)))
        .hasMessageContaining("data.json: it has bytes that are not US-ASCII");
  }

  @Test
  void nestingStopsAtAThousandLevels() {
    assertThat(scan.json("{'u':" + "[".repeat(999) + "]".repeat(999) + "}")).hasSize(1);
    for (String file :
        new String[] {
          "{'u':" + "[".repeat(1000) + "]".repeat(1000) + "}",
          "{'s':".repeat(500_000),
          "[".repeat(500_000)
        }) {
      assertThatThrownBy(() -> scan.json(file)).hasMessageContaining("at most 1000 levels");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2_000, 2_000_000})
  void aRecordStopsAtTheSizeThatAnOptionSets(int size) {
    String file = "{}\n{'s':'" + "x".repeat(size) + "'}";
    assertThatThrownBy(() -> scan.option("maxRecordBytes", "1000").json(file))
        .hasMessageContaining("line 2 (byte 3): the record here is longer than 1000 bytes")
        .hasMessageContaining("`maxRecordBytes`");
    assertThat(scan.option("maxRecordBytes", "3000000").json(file)).hasSize(2);
  }
}

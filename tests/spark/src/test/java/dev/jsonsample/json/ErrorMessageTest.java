package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.decode;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.ColumnParser;
import java.nio.charset.Charset;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

  @Test
  void aColumnInAnotherEncodingIsToldToDecodeIt() {
    Column latin1 = lit("{\"s\":\"é\"}".getBytes(ISO_8859_1));
    StructType schema = StructType.fromDDL("s STRING");
    Dataset<Long> one = spark().range(1);
    assertThatThrownBy(
            () ->
                one.select(new ColumnParser(schema, new Options(Map.of())).record(latin1)).first())
        .hasStackTraceContaining("decode(column, charset)");
    Column parsed =
        new ColumnParser(schema, new Options(Map.of())).record(decode(latin1, "ISO-8859-1"));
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
  void aKafkaValueWithASchemaRegistrysPrefixIsToldHowToCutIt() {
    Dataset<Row> kafka =
        spark().range(1).select(lit("\0\0\0\0\7{\"s\":\"x\"}".getBytes(UTF_8)).as("value"));
    StructType schema = StructType.fromDDL("s STRING");
    assertThatThrownBy(
            () ->
                kafka
                    .select(new ColumnParser(schema, new Options(Map.of())).record(col("value")))
                    .first())
        .hasStackTraceContaining("BadRecordException")
        .hasStackTraceContaining("expr(\"substring(value, 6)\")");
    Column parsed =
        new ColumnParser(schema, new Options(Map.of())).record(expr("substring(value, 6)"));
    assertThat(kafka.select(parsed.getField("s")).first().getString(0)).isEqualTo("x");
  }
}

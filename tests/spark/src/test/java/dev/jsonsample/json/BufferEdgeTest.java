package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.source.json.read.JsonRowReader;
import dev.jsonsample.internal.source.json.read.ReadPlan;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BufferEdgeTest {
  private static final StructType SCHEMA =
      StructType.fromDDL(
          "s STRING, l BIGINT, d DOUBLE, b BOOLEAN, t TIMESTAMP, m MAP<STRING,ARRAY<INT>>,"
              + " a_key_that_is_longer_than_two_words STRING, note STRING");

  /** The reader reads ahead, so only the end of a long record can meet the edge. */
  private static final String HEAD = "{'pad':'" + "p".repeat(10_000) + "'";

  private static final String TAIL =
      " , 's' : 'a\\n\\u00e9\\ud83d\\ude00é€😀','l':-1234567890123456,'b':false,'u':[null,{'v':true}],"
          + "'d':12345678901234567890.12345e-10,'t':'2024-03-01T10:00:00Z','m':{'k':[1, null]},"
          + "'a_key_that_is_longer_than_two_words':1.50}";

  @ParameterizedTest
  @CsvSource({
    "LINES, columnNameOfCorruptRecord, note, '', '\r\n{}'",
    "LINES, mode, PERMISSIVE, '', '\r\n{}'",
    "LINES, rescuedColumn, note, '', ' oops, 12345\n{}'",
    "DOCUMENT, rescuedColumn, note, '[\n', ',\n1234567890123456789012, {}]'",
    "DOCUMENT, root, r, '{\"r\":[', ',{}], \"more\": 1234567890123456789012}'"
  })
  void aRecordReadsTheSameWhereverTheBufferEnds(
      Layout layout, String option, String value, String before, String after) throws IOException {
    JsonOptions options = SparkJsonOptions.of(Map.of(option, value), new SQLConf());
    ReadPlan plan = new ReadPlan(SCHEMA, SCHEMA, options, List.of());
    String text = before + (HEAD + TAIL).replace('\'', '"') + after;
    List<UnsafeRow> expected = read(plan, layout, text);
    assertThat(expected).hasSizeGreaterThan(1);

    int edge = windowOn(" ".repeat(1 << 20)).limit();
    for (int inBuffer = HEAD.length(); inBuffer <= text.getBytes(UTF_8).length; inBuffer++) {
      assertThat(read(plan, layout, " ".repeat(edge - inBuffer - 1) + "\n" + text))
          .as("with %d bytes before the edge", inBuffer)
          .isEqualTo(expected);
    }
  }

  private static List<UnsafeRow> read(ReadPlan plan, Layout layout, String text)
      throws IOException {
    JsonRowReader reader = JsonRowReader.ofFiles(plan, windowOn(text), layout);
    reader.start(Long.MAX_VALUE);
    List<UnsafeRow> rows = new ArrayList<>();
    for (UnsafeRow row = reader.next(); row != null; row = reader.next()) {
      rows.add(row.copy());
    }
    return rows;
  }

  private static InputWindow windowOn(String text) throws IOException {
    InputWindow window = new InputWindow(1 << 20);
    window.open(new ByteArrayInputStream(text.getBytes(UTF_8)), 0, offset -> "byte " + offset);
    return window;
  }
}

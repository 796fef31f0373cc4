package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.source.json.JsonRowReader;
import dev.jsonsample.internal.source.json.ReadPlan;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;

/** A Jazzer target. CONTRIBUTING.md says how to run it. */
public final class ParserFuzzer {
  /** Jackson refuses longer numbers and deeper nesting, which our reader need not. */
  private static final int LONGEST_COMPARED = 990;

  private static final StructType SCHEMA =
      StructType.fromDDL(
          "s STRING, l BIGINT, y TINYINT, d DOUBLE, f FLOAT, b BOOLEAN, x BINARY, c DECIMAL(9,2),"
              + " w DECIMAL(38,6), e DATE, t TIMESTAMP, n TIMESTAMP_NTZ, i ARRAY<SMALLINT>,"
              + " m MAP<STRING,ARRAY<STRING>>, a ARRAY<STRUCT<s:STRING,a_key_of_many_words:INT>>");

  private static final JacksonOracle ORACLE = new JacksonOracle(SCHEMA, DecoderKind.GENERAL);
  private static final List<DecoderPair> PAIRS = DecoderPair.of(SCHEMA);
  private static final InputWindow WINDOW = new InputWindow(1 << 20);
  private static final Map<Layout, JsonRowReader> FLAT = rescuingReaders("");
  private static final Map<Layout, JsonRowReader> WRAPPED = rescuingReaders("r.q");

  private ParserFuzzer() {}

  /**
   * As a record, any input reads as Jackson reads it, and generated code gives what general code
   * does. As a rescued file, it fails only if it is a document with damage that may hide records,
   * and what it keeps is standard JSON.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length <= LONGEST_COMPARED) {
      ORACLE.check(asObject(input));
    }
    PAIRS.forEach(pair -> pair.check(asObject(input)));
    for (Map<Layout, JsonRowReader> readers : List.of(FLAT, WRAPPED)) {
      WINDOW.open(new ByteArrayInputStream(input), 0, offset -> "byte " + offset);
      Layout layout = Layout.detect(WINDOW);
      JsonRowReader reader = readers.get(layout);
      reader.start(Long.MAX_VALUE);
      try {
        UnsafeRow row;
        for (int rows = 1; (row = reader.next()) != null; rows++) {
          assertThat(rows).isLessThanOrEqualTo(input.length);
          if (!row.isNullAt(SCHEMA.size()) && input.length <= LONGEST_COMPARED) {
            JacksonOracle.checkRescued(row.getUTF8String(SCHEMA.size()).getBytes());
          }
        }
      } catch (ReadException refusal) {
        assertThat(layout).isEqualTo(Layout.DOCUMENT);
        assertThat(refusal).hasMessageContaining("where the next record starts");
      }
    }
  }

  static byte[] asObject(byte[] afterBrace) {
    return ("{" + new String(afterBrace, ISO_8859_1)).getBytes(ISO_8859_1);
  }

  private static Map<Layout, JsonRowReader> rescuingReaders(String root) {
    StructType schema = SCHEMA.add("_rescued", "string");
    JsonOptions options =
        SparkJsonOptions.of(Map.of("rescuedColumn", "_rescued", "root", root), new SQLConf());
    ReadPlan plan = new ReadPlan(schema, schema, options, List.of());
    Map<Layout, JsonRowReader> readers = new EnumMap<>(Layout.class);
    for (Layout layout : Layout.values()) {
      readers.put(layout, JsonRowReader.ofFiles(plan, WINDOW, layout, new ReadCounts()));
    }
    return readers;
  }
}

package dev.jsonsample.internal.spark.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.value.TimeSettings;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class WriterSourceTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden/SchemaWriter.txt");

  private final JsonCursor in = new JsonCursor(false);
  private RecordDecoder decoder;

  @Test
  void theSourceIsAsCommitted() throws IOException {
    String source = source("id BIGINT, note STRING, stock MAP<STRING,INT>, total DECIMAL(38,2)");
    if (System.getProperty("golden.update") != null) {
      Files.writeString(GOLDEN, source);
    }
    assertThat(source)
        .as("To accept the change, run this test with -Dgolden.update")
        .isEqualToNormalizingNewlines(Files.readString(GOLDEN));
  }

  /** The assertions in {@code Swar} fail at any store beyond the array. */
  @Test
  void writesTheGeneralWritersBytesOrSaysThatTheArrayIsTooSmall() throws Exception {
    String ddl =
        join(70, i -> "s" + i + " STRING")
            + ", a ARRAY<STRING>, m MAP<STRING,ARRAY<TINYINT>>, n DECIMAL(38,0), w DECIMAL(38,0)";
    GeneratedWriter generated =
        JaninoCompiler.INSTANCE
            .compile(WriterSource.CLASS_NAME, source(ddl), GeneratedWriter.class)
            .getConstructor(Tape.class)
            .newInstance(decoder.tape());
    for (int length : new int[] {0, 8, 23, 24, 25}) {
      String text = "'" + "x".repeat(length) + "'";
      read(
          "{"
              + join(69, i -> "'s" + i + "':" + text)
              + (",'a':[" + join(70, i -> i == 65 ? "null" : text) + "]")
              + (",'m':{'\\n':[1,null,-1]},'w':1" + "0".repeat(length) + "}"));
      byte[] expected = new UnsafeRowSink(decoder.tape(), 74, Codegen.OFF).row().getBytes();
      int enough = expected.length + GeneratedWriter.SLACK + Long.BYTES;
      for (int capacity = 0; capacity <= enough; capacity += Long.BYTES) {
        byte[] row = new byte[capacity];
        Arrays.fill(row, (byte) -1);
        int size = generated.write(row);
        if (size >= 0 || capacity == enough) {
          assertThat(Arrays.copyOf(row, size)).isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void aLongRowTakesNoMoreMemoryThanWithTheGeneralWriters() {
    source("text STRING");
    read("{'text':'" + "x".repeat(2 << 20) + "'}");
    Codegen forced = Codegen.of(JaninoCompiler.INSTANCE, Optional.of(true));

    Object general = new UnsafeRowSink(decoder.tape(), 1, Codegen.OFF).row().getBaseObject();
    Object generated = new UnsafeRowSink(decoder.tape(), 1, forced).row().getBaseObject();

    assertThat(((byte[]) generated).length).isEqualTo(((byte[]) general).length);
  }

  private String source(String ddl) {
    TimeSettings times = new TimeSettings(ZoneOffset.UTC, Map.of());
    decoder =
        RecordDecoder.builder(in, SparkTypes.structOf(StructType.fromDDL(ddl)), times).build();
    Tape tape = decoder.tape();
    return WriterSource.of(
        new ValueWriters(tape, new RowBuffer(tape)).struct(tape.fields(), tape.fields().size()));
  }

  private void read(String json) {
    byte[] text = json.replace('\'', '"').getBytes(UTF_8);
    in.pointTo(Arrays.copyOf(text, text.length + JsonCursor.PADDING), 0, text.length);
    decoder.read();
  }

  private static String join(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(","));
  }
}

package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fast path takes the files that it is meant for, and reads any file as the general one. */
class FastPathTest {
  private static final String SCHEMA = "s STRING, n BIGINT, d DOUBLE, t TIMESTAMP, b BOOLEAN";
  private static final int ROWS = 50;

  static List<List<String>> ordinaryRows() {
    return List.of(
        List.of("plain,-12,3.25,2024-03-01T10:00:00,true\n"),
        List.of("CRLF,12,1e-3,2024-03-01 10:00:00.25+02:00,FALSE\r\n"),
        List.of("\"a, \"\"b\"\"\",\"12\",\"0.12345678901234567\",\"2024-03-01\",\"true\"\r"),
        List.of("\"a \\\"b\\\\\",1,2,,\n", "escape", "\\"),
        List.of(" 6\" nail , 1234567890123456789 , 2.5 ,, \"true\"\n"),
        List.of("Köln 東京 😀\t1\t2\n"),
        List.of(
            "\"Köln\";1;-2,5;01.03.2024 10:00;n/a;;\n",
            "numberStyle",
            "1.234,5",
            "nullValue",
            "n/a",
            "timestampFormat",
            "dd.MM.yyyy HH:mm"),
        List.of("\"|1|2|1709287200|true\n", "quote", "", "timestampFormat", "epochSeconds"),
        List.of("a,1,2,,\n", "encoding", "windows-1252", "mode", "PERMISSIVE"),
        List.of("a,1,2,,\n", "rescuedColumn", "_rescued"));
  }

  @ParameterizedTest
  @MethodSource("ordinaryRows")
  void ordinaryRowsNeedNoObjects(List<String> rowAndOptions) throws IOException {
    String row = rowAndOptions.get(0);
    String delimiter =
        row.contains(";") ? ";" : row.contains("|") ? "|" : row.contains("\t") ? "\t" : ",";
    byte[] file = ("s,n,d,t,b\n".replace(",", delimiter) + row.repeat(ROWS)).getBytes(UTF_8);
    String[] options = rowAndOptions.stream().skip(1).toArray(String[]::new);
    BothPaths paths = new BothPaths();

    paths.rows(
        () -> Tables.open(file, Tables.mapOf(options), "s", "n", "d", "t", "b"), Tables::cells);

    assertThat(Tables.read(paths, file, SCHEMA, options)).hasSize(ROWS);
    assertThat(paths.reusedRows).isGreaterThanOrEqualTo(ROWS - 2);
    assertThat(paths.boxedValues).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {",", "\t", " ", "7", "\0", "\\"})
  void anyTextGivesTheSameRowsWhereverABufferEnds(String delimiter) throws IOException {
    Random random = new Random(56);
    BothPaths paths = new BothPaths();
    for (int round = 0; round < 24; round++) {
      Map<String, String> options =
          Tables.mapOf(
              "delimiter",
              delimiter,
              "escape",
              List.of("\"", "\\", "").get(round % 3),
              "quote",
              round % 16 == 0 ? "" : "\"",
              "ignoreLeadingWhiteSpace",
              String.valueOf(random.nextBoolean()),
              "ignoreTrailingWhiteSpace",
              String.valueOf(random.nextBoolean()),
              "comment",
              "#",
              "multiLine",
              "true");
      StringBuilder text =
          new StringBuilder("x" + delimiter + "y\n" + ("a" + delimiter + "b\n").repeat(200));
      for (int cell = 0; cell < 600; cell++) {
        String content =
            RowsTest.text(random, 3) + "a".repeat(random.nextInt(9) / 8 * random.nextInt(130));
        text.append(
                random.nextBoolean() ? RowsTest.quoted(content, options.get("escape")) : content)
            .append(List.of(delimiter, delimiter, "\n", "\r\n", "\n\uFEFF").get(random.nextInt(5)));
      }
      byte[] file = text.toString().getBytes(UTF_8);
      file[file.length - 1 - random.nextInt(2000)] = (byte) 0xC3;
      int piece = 1 + random.nextInt(400);

      paths.rows(
          () -> TableReader.of(inPieces(file, piece), new CsvOptions(options), List.of("x", "y")),
          Tables::cells);
    }
    assertThat(paths.reusedRows).isGreaterThan(24 * (200 + 50)); // Those of the head, and more.
  }

  @Test
  void aBufferIsReusedOnlyIfNoKeptRowLiesInIt() throws IOException {
    StringBuilder text = new StringBuilder("n,text\n");
    for (int i = 0; i < 60_000; i++) {
      text.append(i).append(i == 30_000 ? ",\"two\nlines\"\n" : ",é words\n");
    }
    TableReader reader = Tables.open(text.toString(), "n", "text");
    Set<byte[]> buffers = Collections.newSetFromMap(new IdentityHashMap<>());
    Row kept = null;

    for (int i = 0; i < 60_000; i++) {
      Row row = reader.nextReused();
      assertThat(row.cell(0)).isEqualTo(String.valueOf(i));
      kept = i == 30_000 ? row : kept;
      buffers.add(row.bytes());
    }

    assertThat(buffers).hasSize(3);
    assertThat(kept.text()).isEqualTo("30000,\"two\nlines\"");
    assertThat(reader.table().header().text()).isEqualTo("n,text");
  }

  private static InputStream inPieces(byte[] file, int piece) {
    return new ByteArrayInputStream(file) {
      @Override
      public synchronized int read(byte[] target, int at, int length) {
        return super.read(target, at, Math.min(length, piece));
      }
    };
  }
}

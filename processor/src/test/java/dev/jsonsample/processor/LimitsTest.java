package dev.jsonsample.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What lies past the limits. The tests on Spark show that all up to them works. */
class LimitsTest {
  @TempDir Path folder;
  private Compilations javac;

  @BeforeEach
  void setUp() {
    javac = new Compilations(folder);
  }

  @Test
  void tooManyKeysCallForAMap() {
    String sample = "{'rows':[{'byId':" + object(2_001, "1") + "}]}";
    assertThat(javac.json(sample).only(Problem.TOO_MANY_KEYS))
        .contains("sample.json:1:", "more than 2,000")
        .contains("@Hint(path = \"rows[].byId\", type = \"MAP\")");
    javac.hinted(sample, "path = 'rows[].byId', type = 'MAP'").silent();
  }

  @Test
  void tooManyFieldsBlameTheObjectWhoseKeysAreData() {
    String wide =
        IntStream.range(0, 90).mapToObj("'f%d':1"::formatted).collect(joining(",", "{", "}"));
    String sample = "{'a':" + object(60, "{'x':" + wide + ",'y':" + wide + "}") + "}";
    assertThat(javac.json(sample).only(Problem.TOO_MANY_FIELDS))
        .contains("10,000", "@Hint(path = \"a\", type = \"MAP\")");
  }

  @Test
  void hintsAreHeldToTheLimitsToo() {
    String fields = IntStream.range(0, 2_001).mapToObj("f%d INT"::formatted).collect(joining(","));
    javac
        .hinted("{'a':null}", "path = 'a', type = 'STRUCT<" + fields + ">'")
        .only(Problem.TOO_MANY_KEYS);
    javac
        .hinted("{'a':null}", "path = 'a', type = '" + "ARRAY<".repeat(5_000) + "'")
        .only(Problem.INVALID_HINT);
  }

  @Test
  void tooManyLevelsCallForText() {
    String sample = "{'tree':" + "[".repeat(64) + "]".repeat(64) + "}";
    assertThat(javac.json(sample).only(Problem.TOO_DEEP))
        .contains("sample.json:1:72: tree[][]", "@Hint(path = \"tree\", type = \"STRING\")");
    javac.hinted(sample, "path = 'tree', type = 'STRING'").silent();
  }

  @Test
  void textIsNestedNoDeeperThanTheReaderAllows() {
    String sample = "{'tree':" + "[".repeat(100_000);
    assertThat(javac.hinted(sample, "path = 'tree', type = 'STRING'").only(Problem.VALUE_TOO_LARGE))
        .contains("sample.json:1:", "near tree", "1000");
  }

  @Test
  void aHugeFileIsRefusedUnread() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("s.json").toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }
    assertThat(javac.annotate("@JsonSample('s.json')").only(Problem.SAMPLE_TOO_LARGE))
        .contains("s.json", "2 GB");
  }

  @Test
  void soIsASmallArchiveOfAHugeFile() throws IOException {
    byte[] megabyteOfSpace = SampleSourcesTest.gzip(" ".repeat(1 << 20));
    try (OutputStream members = Files.newOutputStream(folder.resolve("s.gz"))) {
      for (int i = 0; i <= 2048; i++) {
        members.write(megabyteOfSpace);
      }
    }
    javac.annotate("@JsonSample('s.gz')").only(Problem.SAMPLE_TOO_LARGE);
  }

  private static String object(int keys, String value) {
    return IntStream.range(0, keys)
        .mapToObj(key -> "'" + key + "':" + value)
        .collect(joining(",", "{", "}"));
  }
}

package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest {
  private static final String JSON = json("{'a': 1, 'b': 'x'}");
  private static final String CSV = "a,b\n1,x\n";
  private static final String DDL = "a BIGINT, b STRING";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"in.jsonl", "in.JSON.gz", "in.csv", "in.tsv.gz", "json-part", "csv-part.gz"})
  void everyCommandReadsAFileOrAPipe(String name) throws IOException {
    byte[] text = (name.matches("(?i).*json.*") ? JSON : CSV).getBytes(UTF_8);
    byte[] stored = name.endsWith(".gz") ? gzip(text) : text;
    Path file = Files.write(folder.resolve(name), stored);

    assertThat(Run.of("schema", file).result()).isEqualTo(DDL);
    assertThat(Run.piping(stored, "schema", "-").result()).isEqualTo(DDL);
    assertThat(Run.piping(stored, "sample").result()).isEqualTo(Run.of("sample", file).result());
    assertThat(Run.piping(stored, "drift", "--sample", file).result())
        .isEqualTo("No drift in 1 record.");
  }

  @Test
  void readsAFolderAtEveryDepthButForHiddenFiles() throws IOException {
    Files.writeString(folder.resolve("1.json"), json("{'a': 1}"));
    Files.write(
        Files.createDirectories(folder.resolve("_day=1/x")).resolve("2.json.gz"),
        gzip(json("{'b': 'x'}").getBytes(UTF_8)));
    Files.writeString(folder.resolve("empty.json"), "");
    for (String hidden : List.of("_SUCCESS", ".1.json.crc", "3.json._COPYING_")) {
      Files.writeString(folder.resolve(hidden), json("{'hidden': 1}"));
    }

    assertThat(Run.of("schema", folder).result()).isEqualTo(DDL);
  }

  @Test
  void findsUtf16InJson() {
    assertThat(Run.piping(JSON.getBytes(UTF_16), "schema").result()).isEqualTo(DDL);
  }

  @Test
  void theFormatCanBeGiven() {
    assertThat(Run.piping("[id],b\n1,x\n", "schema", "--input-format=csv").result())
        .isEqualTo("`[id]` BIGINT, b STRING");
  }

  @Test
  void namesWhatItCannotRead() throws IOException {
    assertThat(Run.of("schema", folder).error()).contains("the folder has no files");
    assertThat(Run.of("schema", folder.resolve("no.json")).error())
        .contains("no.json: no such file");
    assertThat(Run.of("schema", "s3a://bucket/a.json").error()).contains("only local files");

    Path zstd = Files.writeString(folder.resolve("a.json.zst"), "");
    Path json = Files.writeString(folder.resolve("a.json"), JSON);
    Path csv = Files.writeString(folder.resolve("a.csv"), CSV);
    assertThat(Run.of("schema", zstd).error()).contains("a.json.zst", "Unpack it");
    assertThat(Run.of("schema", json, csv).error()).contains("a.json is JSON", "a.csv is CSV");

    byte[] cut = Arrays.copyOf(gzip(JSON.getBytes(UTF_8)), 20);
    assertThat(Run.piping(cut, "schema").error()).contains("<stdin>: Unexpected end");
    assertThat(Run.piping(cut, "schema", "--input-format=json").error())
        .contains("The file <stdin> cannot be read", "is whole.");
    assertThat(Run.piping(cut, "drift", "--sample", json).error()).contains("<stdin>");
  }

  @Test
  void neverWritesOverAnInput() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), JSON);

    assertThat(Run.of("sample", folder, "-o", file).error()).contains("is also an input");
    assertThat(file).hasContent(JSON);
  }

  private static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write(content);
    }
    return zipped.toByteArray();
  }
}

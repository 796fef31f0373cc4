package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.firstExample;
import static dev.jsonsample.drift.Reports.json;
import static dev.jsonsample.drift.Reports.withSplitsOf;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.DriftReport;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drift check takes files and options as a read does. */
class DriftFilesTest {
  private final TypedReader<Parcel> reader = ParcelSchema.reader(spark());

  @TempDir Path folder;

  @Test
  void neitherTheReportNorTheSampleDependsOnTheSplits() throws IOException {
    RandomParcels parcels = new RandomParcels(new Random(1));
    for (String file : new String[] {"data/a.jsonl", "data/b.jsonl"}) {
      write(
          folder.resolve(file),
          IntStream.range(0, 150)
              .mapToObj(i -> i % 40 == 39 ? "{'id':" : parcels.next().toString())
              .toArray(String[]::new));
    }
    String data = folder.resolve("data").toString();
    DriftReport whole = reader.drift(data);
    whole.writeSample(folder.resolve("new/whole"));

    DriftReport split = ParcelSchema.reader(withSplitsOf(1_000)).drift(data);
    split.writeSample(folder.resolve("split"));

    assertThat(findings(whole)).hasSizeGreaterThan(10);
    assertThat(split.toJson()).isEqualTo(whole.toJson());
    assertThat(folder.resolve("split")).hasSameBinaryContentAs(folder.resolve("new/whole"));
  }

  @Test
  void partitionFoldersFillTheirColumns() throws IOException {
    write(folder.resolve("id=7/day=1/a.jsonl"), "{'kg':1}", "{'id':'in the file too'}");
    write(folder.resolve("id=8/day=2/a.jsonl"), "{'extra':1}");
    write(folder.resolve("id=8/day=2/notes.txt"), "no JSON");

    DriftReport report = reader.option("pathGlobFilter", "*.jsonl").drift(folder.toString());

    assertThat(findings(report)).containsExactly("newField extra x1 -> BIGINT");
    assertThat(report.toString()).contains("Never seen: fees, note, scans, to");
  }

  @Test
  void aDocumentUnderARootHasLinesToo() throws IOException {
    String data =
        write(
            folder.resolve("page one.json"),
            "{",
            "  'next': 2,",
            "  'items': [",
            "    {'id': 1},",
            "    {'id': 2, 'box': {",
            "      'w': 1}}]}");

    DriftReport report = ParcelSchema.reader(withSplitsOf(20)).option("root", "items").drift(data);

    assertThat(findings(report)).containsExactly("newField box x1 -> STRUCT<w: BIGINT>");
    assertThat(firstExample(report).get("line").asInt()).isEqualTo(5);
    assertThat(firstExample(report).get("text").asText()).isEqualTo("{ \"w\": 1}");
  }

  @Test
  void zippedAndEncodedFilesAreRead() throws IOException {
    String text = "{\"id\":1}\r\n{\"id\":2,\"på\":\"ø\"}";
    Path zipped = Files.write(folder.resolve("a.jsonl.gz"), gzip(text));
    Path encoded = Files.writeString(folder.resolve("b.jsonl"), text, UTF_16);

    assertThat(reader.drift(zipped.toString()).toString()).contains("a.jsonl.gz, line 2 (byte 24)");
    assertThat(reader.option("encoding", "UTF-16").drift(encoded.toString()).toString())
        .contains("`på`", "\"ø\"", "b.jsonl (byte 24 of the decoded text)");
  }

  @Test
  void aCorruptFileFailsTheCheckOrCountsAsFarAsAReadGets() throws IOException {
    byte[] whole =
        gzip(
            new Random(1)
                .longs(5_000)
                .mapToObj(id -> "{\"id\":" + id + ",\"x\":1}\n")
                .collect(Collectors.joining()));
    String cut =
        Files.write(folder.resolve("a.gz"), Arrays.copyOf(whole, whole.length / 2)).toString();
    TypedReader<Parcel> lenient = reader.option("ignoreCorruptFiles", true);
    long rows = lenient.load(cut).count();

    assertThat(rows).isPositive();
    assertThat(findings(lenient.drift(cut))).containsExactly("newField x x" + rows + " -> BIGINT");
    assertThatThrownBy(() -> reader.drift(cut)).hasStackTraceContaining("EOFException");
  }

  @Test
  void noFilesAndEmptyFilesAreClean() throws IOException {
    DriftReport ofNone = reader.drift(folder.toString());
    Files.createFile(folder.resolve("empty.jsonl"));
    write(folder.resolve("blank.jsonl"), "");

    assertThat(Stream.of(ofNone, reader.drift(folder.toString())))
        .allMatch(report -> report.isClean() && json(report).get("records").asInt() == 0);
  }

  @Test
  void aModeHidesNothing() throws IOException {
    String data = write(folder.resolve("a.jsonl"), "{'id':true}");

    assertThat(findings(reader.option("mode", "DROPMALFORMED").rescuing().drift(data)))
        .containsExactly("misfit id x1 BIGINT -> STRING");
  }

  @Test
  void whatOnlySparksParsersCouldReadIsRefused() throws IOException {
    String data = write(folder.resolve("a.jsonl"), "{'id':1}");

    assertThatThrownBy(() -> reader.format("parquet").drift(data))
        .hasMessageContaining("JSON and CSV");
    assertThatThrownBy(() -> reader.option("allowComments", true).drift(data))
        .hasMessageContaining("allowComments");
  }

  @Test
  void dataOfAnotherFormatIsCheckedButMakesNoSample() throws IOException {
    String data = write(folder.resolve("a.csv"), "sku,qty,price,remark", "A,many,1.5,");

    DriftReport report = StockRowSchema.reader(spark()).format("csv").drift(data);

    assertThat(findings(report)).contains("misfit qty x1 BIGINT -> STRING");
    assertThatThrownBy(() -> report.writeSample(folder.resolve("sample")))
        .hasMessageContaining("not in the format of the samples");
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @JsonSample(json = "{\"sku\": \"A\", \"qty\": 1}")
  interface StockRowSample {}
}

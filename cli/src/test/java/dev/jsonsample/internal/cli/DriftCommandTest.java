package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriftCommandTest {
  @TempDir Path folder;
  private Path sample;

  @BeforeEach
  void writeSample() throws IOException {
    sample =
        Files.writeString(folder.resolve("sample.json"), json("{'id': 1, 'at': 1718000000123}"));
  }

  @Test
  void exitsWithZeroIfClean() {
    assertThat(Run.piping(json("{'id': 2, 'at': 3}"), "drift", "--sample", sample).result())
        .isEqualTo("No drift in 1 record.");
  }

  @Test
  void exitsWithOneAndReportsEachFinding() {
    Run run =
        Run.piping(
            json("{'id': 'x'}", "{'id': 2, 'zip': 1}", "{'id': "), "drift", "--sample", sample);

    assertThat(run.exitCode).isEqualTo(1);
    assertThat(run.out)
        .containsPattern("misfit +id +1 +BIGINT -> STRING +\"x\" +<stdin>, line 1")
        .containsPattern("new field +zip +1 +BIGINT +1 +<stdin>, line 2")
        .containsPattern("malformed +1 .*line 3")
        .contains("--write-sample FILE")
        .doesNotContain("annotation", "()");
  }

  @Test
  void writesTheReportAsJsonAndASampleThatCoversIt() {
    String data = json("{'id': 2.5, 'zip': 'x'}");
    Path report = folder.resolve("out/report.json");
    Path more = folder.resolve("more.jsonl.gz");

    Run run =
        Run.piping(
            data,
            "drift",
            "--sample",
            sample,
            "--format=json",
            "-o",
            report,
            "--write-sample",
            more);

    assertThat(run.exitCode).isEqualTo(1);
    assertThat(run.out).isEmpty();
    assertThat(report).content().startsWith("{").contains("\"zip\"");
    assertThat(Run.piping(data, "drift", "--sample", sample, "--sample", more).result())
        .startsWith("No drift");
  }

  @Test
  void aSchemaFileKeepsTheRulesOfHintsAndTheMatch() {
    Path schema = folder.resolve("schema.json");
    List<String> flags = List.of("--hint=at=TIMESTAMP;format=epochMillis;required", "--only=id=1");
    Run.of("schema", "--format=json", "-o", schema, flags, sample).result();

    Run clean =
        Run.piping(
            json("{'id': 1, 'at': 1718000000999}", "{'id': 2, 'x': 1}"),
            "drift",
            "--schema",
            schema);
    Run drifted =
        Run.piping(json("{'id': 1, 'at': '2024-03-01'}", "{'id': 1}"), "drift", "--schema", schema);

    assertThat(clean.result()).isEqualTo("No drift in 1 record.");
    assertThat(drifted.exitCode).isEqualTo(1);
    assertThat(drifted.out).contains("epochMillis", "2024-03-01", "required");
  }

  @Test
  void checksCsvWhosePartitionFoldersGiveAColumn() throws IOException {
    Path columns = Files.writeString(folder.resolve("sample.csv"), "id,name,day\n1,a,x\n");
    Path day = Files.createDirectories(folder.resolve("data/day=x"));
    Files.writeString(day.resolve("1.csv"), "name;id\nb;2\n");
    assertThat(Run.of("drift", "--sample", columns, day.getParent()).result())
        .startsWith("No drift in 1 record.");

    Files.writeString(day.resolve("2.csv"), "id,name\n3,c\nlost,d\n");
    Run run = Run.of("drift", "--sample", columns, day.getParent());

    assertThat(run.exitCode).isEqualTo(1);
    assertThat(run.out).containsPattern("misfit +id +1 .*lost +2.csv, line 3");
  }

  @Test
  void theEncodingOfJsonIsThatOfTheDataAlone() throws IOException {
    byte[] data = json("{'größe': 1}").getBytes(ISO_8859_1);
    Run.piping(data, "sample", "--encoding=ISO-8859-1", "-o", sample).result();

    assertThat(sample).content(UTF_8).contains("größe");
    assertThat(Run.piping(data, "drift", "--encoding=ISO-8859-1", "--sample", sample).result())
        .isEqualTo("No drift in 1 record.");
  }

  @Test
  void jsonInUtf16IsCleanAgainstItsSample() {
    byte[] data = json("{'größe': 1}").getBytes(UTF_16);
    Run.piping(data, "sample", "--input-format=json", "-o", sample).result();

    assertThat(Run.piping(data, "drift", "--sample", sample).result())
        .isEqualTo("No drift in 1 record.");
  }

  @Test
  void takesReaderOptions() {
    Run run =
        Run.piping(
            json("{'id': 1, 'at': 12345678901234}"),
            "drift",
            "--sample",
            sample,
            "--option=maxRecordBytes=10");

    assertThat(run.exitCode).isNotZero();
    assertThat(run.out + run.err).contains("10 bytes");
  }

  @Test
  void exitsWithTwoIfItCannotCheck() throws IOException {
    Path csv = Files.writeString(folder.resolve("data.csv"), "id\n1\n");
    Path nested = folder.resolve("nested.json");
    Run.piping(json("{'a': [1]}"), "schema", "--format=json", "-o", nested).result();

    assertThat(Run.of("drift", sample).error()).contains("either --sample FILE or --schema FILE");
    assertThat(Run.of("drift", "--sample", "-").error()).contains("both the sample and the data");
    assertThat(Run.of("drift", "--schema", sample, sample).error())
        .contains("is not a schema", "give it as a sample");
    assertThat(Run.of("drift", "--schema", nested, "--hint=a=STRING", sample).error())
        .contains("cannot change a schema file");
    assertThat(Run.of("drift", "--schema", folder, sample).error()).contains("is a folder");
    assertThat(Run.of("drift", "--schema", nested, csv).error()).contains("cells cannot hold");
    assertThat(Run.of("drift", "--sample", sample, csv).error()).contains("The sample is JSON");
    assertThat(Run.of("drift", "--sample", sample, "--option=mode=X").error())
        .contains("but not mode");
    assertThat(Run.of("drift", "--sample", sample, "--write-sample", sample).error())
        .contains("is also an input");
  }
}

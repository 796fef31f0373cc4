package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.parse;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loop of check, sample and build, with the real compiler and Spark. */
@Tag("javac")
class JsonLoopTest {
  @TempDir Path folder;

  private Loop loop(String attributes, String sample, String... data) throws IOException {
    return new Loop(
        "@JsonSample(value = FILES" + attributes + ")",
        Path.of(write(folder.resolve("sample.json"), sample)),
        "drift.jsonl",
        write(folder.resolve("data.jsonl"), data));
  }

  @Test
  void generatedCodeTellsDriftWhereEachTypeCameFrom() throws IOException {
    Loop loop =
        loop(
            ", inferTemporal = true, hints = @Hint(path = 'raw', type = 'STRING')",
            "[{'by':'Ann','raw':'x','any':[1],'n':null,'box':{}}, {'any':['x']}]",
            "{'by':{'name':'Ann'},'raw':{},'any':[{}],'n':'2031-05-06','box':{'w':1}}");

    assertThat(findings(loop.before))
        .containsExactly(
            "misfit by x1 STRING -> STRING",
            "untyped box x1 MAP<STRING, STRING> -> STRUCT<w: BIGINT>",
            "untyped n x1 STRING -> DATE");
    assertThat(loop.after.isClean()).as("%s", loop.after).isTrue();
  }

  @Test
  void aCleanReportWritesASampleThatChangesNothing() throws IOException {
    Loop loop =
        new Loop(
            "@JsonSample(FILES)",
            Path.of(write(folder.resolve("sample.json"), "{'id':1}")),
            "drift.jsonl.gz",
            write(folder.resolve("data.jsonl"), "{'id':2}"));

    assertThat(loop.recompiled.ddl()).isEqualTo("id BIGINT");
  }

  @Test
  void threeOddRecordsInTheReferenceWorkloadAreFoundAndKept() throws Exception {
    Path sample = folder.resolve("events.jsonl");
    new ProcessBuilder("python3", SharedData.resolve("bench/make-events").toString(), "1")
        .redirectOutput(sample.toFile())
        .start()
        .waitFor();
    List<String> lines = Files.readAllLines(sample);
    String cutOff = lines.get(900).substring(0, 200);
    lines.set(100, lines.get(100).replace("\"credit\":{", "\"credit\":{\"tier\":\"gold\","));
    lines.set(500, lines.get(500).replaceFirst("\"parasNum\":\\d", "\"parasNum\":\"two\""));
    lines.set(900, cutOff);
    String data = Files.write(folder.resolve("data.jsonl"), lines).toString();

    Loop loop = new Loop("@JsonSample(FILES)", sample, "drift.jsonl", data);
    Dataset<Row> rows =
        CompiledSample.ofJson(sample).<TypedReader<?>>call("reader", spark()).rescuing().load(data);

    assertThat(findings(loop.before))
        .containsExactly(
            "malformed x1",
            "misfit msg.events[].parasNum x1 BIGINT -> STRING",
            "newField msg.id.credit.tier x1 -> STRING");
    assertThat(findings(loop.after)).containsExactly("malformed x1");
    assertThat(Files.size(folder.resolve("drift.jsonl"))).isLessThan(2_000);
    assertThat(rows.count()).isEqualTo(lines.size());
    assertThat(rows.select("_rescued").na().drop().as(Encoders.STRING()).collectAsList())
        .map(rescued -> parse(rescued).elements().next().asText())
        .containsExactly("gold", "two", cutOff);
  }
}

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
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The written sample makes the next build's schema cover what the report found. */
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

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theWrittenSampleGivesTheSchemaThatAllTheDataWould(int seed) throws IOException {
    RandomParcels parcels = new RandomParcels(new Random(seed));
    Loop loop =
        loop(
            "",
            "{'id':1,'kg':0.5,'to':{'floor':1},'scans':[{'depot':1}]}",
            Stream.generate(parcels::next)
                .limit(6L * seed)
                .map(Object::toString)
                .toArray(String[]::new));

    CompiledSample fromAll =
        CompiledSample.of("@JsonSample({\"sample.json\", \"data.jsonl\"})", folder);

    assertThat(loop.before.isClean()).isFalse();
    assertThat(loop.after.isClean()).as("%s", loop.after).isTrue();
    assertThat(loop.recompiled.ddl()).isEqualTo(fromAll.ddl());
  }

  @Test
  void untypedFieldsGetTheirRealTypes() throws IOException {
    Loop loop =
        loop(
            "",
            "{'n':null,'still':null,'text':null,'list':[],'box':{},'tags':{},'bad':{}}",
            "{'n':1,'still':null,'text':'a','list':[{'k':true}],'box':{'w':1},'tags':{'a':'b'}}",
            "{'n':2,'list':[],'box':{},'tags':{'c':'d'},'bad':[]}");

    assertThat(findings(loop.before))
        .containsExactly(
            "misfit bad x1 MAP<STRING, STRING> -> STRING",
            "untyped box x1 MAP<STRING, STRING> -> STRUCT<w: BIGINT>",
            "untyped list[] x1 STRING -> STRUCT<k: BOOLEAN>",
            "untyped n x2 STRING -> BIGINT",
            "untyped tags x2 MAP<STRING, STRING> -> MAP<STRING, STRING>",
            "untyped text x1 STRING -> STRING");
    assertThat(loop.after.isClean()).isTrue();
    assertThat(loop.recompiled.schema().catalogString())
        .isEqualTo(
            "struct<bad:string,box:struct<w:bigint>,list:array<struct<k:boolean>>,n:bigint,"
                + "still:string,tags:map<string,string>,text:string>");
  }

  @Test
  void textThatComesToHoldObjectsIsDriftUntilASampleShowsThat() throws IOException {
    Loop loop =
        loop(
            ", hints = @Hint(path = 'raw', type = 'STRING')",
            "[{'by':'Ann','tags':['a'],'raw':'x','any':1,'blank':''}, {'any':'x','blank':{}}]",
            "{'by':{'name':'Ann'},'tags':[['a']],'raw':{},'any':[],'blank':{'k':1}}");

    assertThat(findings(loop.before))
        .containsExactly("misfit by x1 STRING -> STRING", "misfit tags[] x1 STRING -> STRING");
    assertThat(loop.after.isClean()).as("%s", loop.after).isTrue();
  }

  @Test
  void theSampleKeepsTheRootAndEveryHint() throws IOException {
    Loop loop =
        loop(
            ", root = 'page.items', hints = {"
                + "@Hint(path = 'day', type = 'DATE', format = 'd MMM yyyy', required = true),"
                + "@Hint(path = 'at', type = 'TIMESTAMP', format = 'epochMillis', required = true),"
                + "@Hint(path = 'big', required = true), @Hint(path = 'by', required = true),"
                + "@Hint(path = 'by.key', type = 'BINARY', required = true),"
                + "@Hint(path = 'lines[].cost', type = 'DECIMAL(2,2)', required = true),"
                + "@Hint(path = 'sizes', type = 'MAP'), @Hint(path = 'n', type = 'TINYINT'),"
                + "@Hint(path = 'pos', type = 'STRUCT<x: INT>')}",
            "{'page':{'items':[{'day':'6 May 2031','at':5,'big':9999999999999999999,"
                + "'by':{'key':'AA=='},'lines':[{'cost':0.5}],'sizes':{'s':{'w':1}},'n':1,"
                + "'pos':{'x':1}}]}}",
            "{'page':{'items':[{'day':'soon','n':300,'lines':[{'gift':true}],"
                + "'sizes':{'m':{'w':1.5,'h':2}},'pos':{'y':1}}]}}");

    assertThat(loop.before.toString()).contains("Add y: BIGINT to the STRUCT in the hint for pos.");
    assertThat(findings(loop.after))
        .containsExactly(
            "missingRequired at x1 TIMESTAMP",
            "missingRequired big x1 DECIMAL(19,0)",
            "missingRequired by x1 STRUCT<key: BINARY>",
            "missingRequired lines[].cost x1 DECIMAL(2,2)",
            "misfit day x1 DATE",
            "misfit n x1 TINYINT",
            "newField pos.y x1 -> BIGINT");
  }

  @Test
  void timesAreInferredIfTheAnnotationAsks() throws IOException {
    Loop loop =
        loop(
            ", inferTemporal = true",
            "{'d':'2031-05-06','e':'2031-05-06'}",
            "{'d':'2031-05-06T07:08:09','e':'soon','z':'2031-05-06T07:08:09+02:00','x':'2031-02-30'}");

    assertThat(findings(loop.before))
        .containsExactly(
            "misfit d x1 DATE -> TIMESTAMP_NTZ",
            "misfit e x1 DATE -> STRING",
            "newField x x1 -> STRING",
            "newField z x1 -> TIMESTAMP");
    assertThat(loop.recompiled.ddl()).isEqualTo("d TIMESTAMP_NTZ, e STRING, x STRING, z TIMESTAMP");
  }

  @Test
  void hugeValuesMakeASmallSampleWithinTheProcessorsLimits() throws IOException {
    Loop loop =
        loop(
            "",
            "{'id':1}",
            String.format(
                "{'text':'%s','whole':%s,'part':%<s.5,'deep':%s1%s}",
                "😀".repeat(100_000), "7".repeat(5_000), "[".repeat(900), "]".repeat(900)));

    assertThat(loop.after.isClean()).isTrue();
    assertThat(loop.recompiled.ddl()).endsWith("part DOUBLE, text STRING, whole STRING");
    assertThat(Files.size(folder.resolve("drift.jsonl"))).isLessThan(1_000);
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

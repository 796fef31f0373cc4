package dev.jsonsample.samples;

import static dev.jsonsample.samples.JacksonOracle.assertNothingIsLost;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jsonsample.internal.cli.CommandOutput;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Real public files, each as its own sample. */
@Tag("javac")
class CorpusTest {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyFileKeepsAllItsValues() throws IOException {
    return SharedData.filesIn("corpus/json").stream()
        .map(file -> dynamicTest(file.getFileName().toString(), () -> check(file)));
  }

  private static void check(Path file) throws IOException {
    CommandOutput.assertSameSchema(assertNothingIsLost(file), file);
  }

  @Test
  void everyValidJsonTextWorksAsTheValueOfAField() throws IOException {
    StringJoiner record = new StringJoiner(",\n", "{\n", "\n}");
    List<Path> texts = SharedData.filesIn("corpus/conformance");
    for (int i = 0; i < texts.size(); i++) {
      record.add("\"text" + i + "\":" + Files.readString(texts.get(i)));
    }
    Path sample = Files.writeString(folder.resolve("all.json"), record.toString());
    CompiledSample compiled = assertNothingIsLost(sample);
    assertThat(compiled.schema().fields()).hasSameSizeAs(texts);
    CommandOutput.assertSameSchema(compiled, sample);
  }

  @Test
  void gitHubEventsGiveTheValuesThatSparkGives() {
    Path events = SharedData.resolve("bench/gharchive-2021.jsonl");
    CompiledSample compiled = CompiledSample.ofJson(events);
    Dataset<Row> sparks = spark().read().schema(compiled.schema()).json(events.toString());
    assertThat(compiled.read(events).toDF().collectAsList())
        .isNotEmpty()
        .isEqualTo(sparks.collectAsList());
  }

  @Test
  void theReferenceEventsHaveSparksSchemaAndSurviveADataset() throws Exception {
    Path events = folder.resolve("events.jsonl");
    Process generator =
        new ProcessBuilder(SharedData.resolve("bench/make-events").toString(), "1")
            .redirectOutput(events.toFile())
            .start();
    assertThat(generator.waitFor()).isZero();

    CompiledSample compiled = CompiledSample.ofJson(events);
    assertThat(compiled.schema())
        .isEqualTo(spark().read().json(events.toString()).schema())
        .isEqualTo(StructType.fromDDL(compiled.ddl()));
    List<Object> objects = compiled.read(events).collectAsList();
    assertThat(spark().createDataset(objects, compiled.encoder()).collectAsList())
        .isNotEmpty()
        .isEqualTo(objects);
  }
}

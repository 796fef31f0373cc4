package dev.jsonsample.samples;

import static dev.jsonsample.samples.JacksonOracle.JACKSON;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs tables of cases. Each has a sample, and may have attributes, reader options and data to
 * read; it expects a schema, rows, or the words of a warning, a compile error or a read error.
 *
 * <p>{@code -Djsonsample.case=REGEX} runs only the cases in whose id it is found.
 */
@Tag("javac")
class CasesTest {
  private static final Pattern CHOSEN = Pattern.compile(System.getProperty("jsonsample.case", ""));

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyCaseHolds() throws IOException {
    return casesIn("cases.jsonl");
  }

  @TestFactory
  Stream<DynamicTest> everyOrdinaryFileReads() throws IOException {
    return casesIn("cases-ordinary-files.jsonl");
  }

  private Stream<DynamicTest> casesIn(String table) throws IOException {
    return JACKSON
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(SharedData.resolve(table).toFile())
        .readAll()
        .stream()
        .filter(spec -> CHOSEN.matcher(spec.get("id").asText()).find())
        .map(spec -> dynamicTest(spec.get("id").asText(), () -> run(spec)));
  }

  private void run(JsonNode spec) throws IOException {
    Path own = Files.createDirectory(folder.resolve(spec.get("id").asText()));
    boolean csv = spec.path("csv").asBoolean();
    String extension = csv ? ".csv" : ".json";
    String sample = spec.get("sample").asText();
    Files.writeString(own.resolve("sample" + extension), sample);
    Path data =
        Files.writeString(own.resolve("data" + extension), spec.path("data").asText(sample));
    String annotation =
        String.format(
            "@%s(value = \"sample%s\"%s)",
            csv ? "CsvSample" : "JsonSample",
            extension,
            spec.has("attributes") ? ", " + spec.get("attributes").asText() : "");
    CompiledSample compiled = CompiledSample.of(annotation, own);

    if (spec.has("compileError")) {
      assertThat(String.join("\n", compiled.errors())).contains(words(spec, "compileError"));
      return;
    }
    assertThat(compiled.errors()).isEmpty();
    if (spec.has("warning")) {
      assertThat(String.join("\n", compiled.warnings())).contains(words(spec, "warning"));
    }
    if (spec.has("schema")) {
      assertThat(compiled.schema().catalogString()).isEqualTo(spec.get("schema").asText());
    }
    if (spec.has("readError")) {
      assertThatThrownBy(() -> rowsOf(compiled, spec, data))
          .rootCause()
          .hasMessageContainingAll(words(spec, "readError"));
      return;
    }
    ArrayNode rows = rowsOf(compiled, spec, data);
    if (spec.has("rows")) {
      assertThat(rows).as(spec.get("id").asText()).isEqualTo(spec.get("rows"));
    }
  }

  private static ArrayNode rowsOf(CompiledSample compiled, JsonNode spec, Path data)
      throws IOException {
    TypedReader<Object> reader = compiled.call("reader", spark());
    for (Map.Entry<String, JsonNode> option : spec.path("options").properties()) {
      reader = reader.option(option.getKey(), option.getValue().asText());
    }
    ArrayNode rows = JACKSON.createArrayNode();
    for (String row : compiled.roundTrip(reader.load(data.toString())).toJSON().collectAsList()) {
      rows.add(JACKSON.readTree(row));
    }
    return rows;
  }

  private static String[] words(JsonNode spec, String expectation) {
    return JACKSON.convertValue(spec.get(expectation), String[].class);
  }
}

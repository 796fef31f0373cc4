package dev.jsonsample.samples;

import static dev.jsonsample.samples.JacksonOracle.JACKSON;
import static dev.jsonsample.samples.JacksonOracle.assertNothingIsLost;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The public JSON Schemas of GitHub's webhooks, and payloads that they describe. */
@Tag("javac")
class WebhookSchemasTest {
  private final Path corpus = SharedData.resolve("corpus/webhooks");

  @Test
  void oneEventCompilesAndItsPayloadSurvivesItsClasses() throws IOException {
    assertCompileAndKeepPayloads(List.of("schemas/star/created.schema.json"));
  }

  @Test
  @EnabledIfSystemProperty(
      named = "jsonsample.slowTests",
      matches = "true",
      disabledReason = "javac and Spark take a minute for so many classes")
  void everySchemaCompilesAndEveryPayloadSurvivesItsClasses() throws IOException {
    List<String> records = new ArrayList<>();
    try (Stream<Path> files = Files.walk(corpus.resolve("schemas"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().collect(toList())) {
        // The few schemas of a scalar or a list describe no record. Others refer to them.
        JsonNode schema = JACKSON.readTree(file.toFile());
        if (schema.path("type").asText().equals("object")) {
          records.add(corpus.relativize(file).toString().replace('\\', '/'));
        }
      }
    }

    assertThat(records).hasSize(79).filteredOn(this::hasPayload).hasSize(17);
    assertCompileAndKeepPayloads(records);
  }

  private void assertCompileAndKeepPayloads(List<String> schemas) throws IOException {
    List<CompiledSample> compiled =
        CompiledSample.allOf(schemas.stream().map(this::annotationFor).collect(toList()), corpus);

    assertThat(compiled.get(0).errors()).isEmpty();
    // Some times are numbers or text, and reactions have the keys +1 and -1.
    assertThat(compiled.get(0).warnings())
        .allMatch(text -> text.matches("(?s)\\[jsonsample:(mixed-types|name-collision)].*"));
    for (int i = 0; i < schemas.size(); i++) {
      if (hasPayload(schemas.get(i))) {
        assertNothingIsLost(compiled.get(i), corpus.resolve(payloadOf(schemas.get(i))));
      }
    }
  }

  private String annotationFor(String schema) {
    String sample = hasPayload(schema) ? ", value = \"" + payloadOf(schema) + "\"" : "";
    return "@JsonSample(schema = \"" + schema + "\"" + sample + ")";
  }

  private boolean hasPayload(String schema) {
    return Files.exists(corpus.resolve(payloadOf(schema)));
  }

  private static String payloadOf(String schema) {
    return schema.replace("schemas/", "examples/").replace(".schema.", ".payload.");
  }
}

package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.EventSchema;
import com.example.demo.EventGenerator;
import dev.jsonsample.JsonSample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PySparkIT {
  private static final List<String> WAYS =
      List.of(
          "schema", "sample", "schemaFile", "inferred", "function+sample", "function+schemaFile");

  @Test
  void everyWayGivesSparksRowsOnClassicSparkAndOverConnect(@TempDir Path folder) throws Exception {
    Path sample = Tools.CHECKOUT.resolve("example-app/src/main/resources/samples/event.json");
    Path schema = folder.resolve("schema.json");
    Files.writeString(
        schema,
        Jars.text(
            Tools.jarOf(EventSchema.class), "META-INF/jsonsample/com.example.Event.schema.json"));
    Path events = folder.resolve("events.jsonl");
    new EventGenerator().write(events, 1_000_000, percent -> {});

    String output =
        Tools.python()
            .with(Path.of("src/test/python/read_events.py").toAbsolutePath())
            .with(Tools.jarOf(JsonSample.class), sample, schema, events)
            .in(folder)
            .run();

    String bySpark = resultOf("classic spark", output);
    assertThat(bySpark)
        .startsWith(Files.readAllLines(events).size() + " rows")
        .endsWith(EventSchema.SCHEMA.catalogString());
    for (String way : WAYS) {
      assertThat(resultOf("classic " + way, output)).as(way).isEqualTo(bySpark);
      assertThat(resultOf("connect " + way, output)).as(way + " over Connect").isEqualTo(bySpark);
    }
  }

  private static String resultOf(String label, String output) {
    String start = label + ": ";
    return output
        .lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No result of " + label + " in:\n" + output));
  }
}

package dev.jsonsample.integration;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.EventSchema;
import com.example.demo.EventGenerator;
import dev.jsonsample.JsonSample;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PySparkIT {
  @Test
  void readsWithTheSchemaFileThatTheProcessorWrote(@TempDir Path folder) throws Exception {
    Path schema = folder.resolve("schema.json");
    Files.writeString(
        schema,
        Jars.text(
            Tools.jarOf(EventSchema.class), "META-INF/jsonsample/com.example.Event.schema.json"));
    Path events = folder.resolve("events.jsonl");
    new EventGenerator().write(events, 1_000_000, percent -> {});

    String output =
        Tools.python()
            .with(Path.of("src/test/python/count_users.py").toAbsolutePath())
            .with(Tools.jarOf(JsonSample.class), schema, events)
            .in(folder)
            .run();

    assertThat(output).containsPattern("(?s)json: (\\d{4}) users.*jsonsample: \\1 users");
  }
}

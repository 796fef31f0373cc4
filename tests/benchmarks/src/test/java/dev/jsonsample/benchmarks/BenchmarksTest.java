package dev.jsonsample.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarksTest {
  @Test
  void runsEveryScenarioToAgreementOnAnyFile(@TempDir Path folder) throws Exception {
    Path input =
        Files.writeString(
            folder.resolve("input.jsonl"),
            """
            {"cpu.load": 0.5, "host": {"name": "a \\"b\\"", "labels": {}}, "ports": [80]}

            {"cpu.load": 2, "host": {"name": "Zürich, 2"}, "up": true}\
            """);
    Path run = folder.resolve("run");

    Benchmarks.run(
        run, new Settings(Optional.of(input), 1, Optional.empty(), List.of(Scenario.values()), 1));

    for (Scenario scenario : Scenario.values()) {
      assertThat(run.resolve("results.md")).content().contains("| " + scenario.title + " |");
      assertThat(run.resolve("results.svg")).content().contains(">" + scenario.title + "<");
    }
  }
}

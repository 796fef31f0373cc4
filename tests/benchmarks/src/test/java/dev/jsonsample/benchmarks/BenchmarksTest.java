package dev.jsonsample.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class BenchmarksTest {
  /** These start JVMs or write thousands of files. */
  private static final EnumSet<Scenario> SLOW =
      EnumSet.of(
          Scenario.COLD,
          Scenario.MANY_FILES,
          Scenario.COMPILE,
          Scenario.COMPILE_WIDE,
          Scenario.COMMAND);

  @TempDir Path folder;

  @Test
  void runsTheScenariosToAgreementOnAnyFile() throws Exception {
    assertRuns(json(), EnumSet.complementOf(SLOW));
  }

  @Test
  @EnabledIfSystemProperty(named = "jsonsample.slowTests", matches = "true")
  void runsTheSlowScenarios() throws Exception {
    assertRuns(json(), SLOW);
  }

  @Test
  void repeatsCsvUnderOneHeaderAndReadsALargeInputWhereItIs() throws Exception {
    Path input = Files.writeString(folder.resolve("in.csv"), "id,name\n1,a\n2,b");

    assertThat(InputFiles.of(folder, input, 10).records()).isEqualTo(input);
    assertThat(InputFiles.of(folder, input, 16).records())
        .hasContent("id,name\n1,a\n2,b\n1,a\n2,b");
  }

  private Path json() throws IOException {
    return Files.writeString(
        folder.resolve("input.jsonl"),
        """
        {"cpu.load": 0.5, "host": {"name": "a \\"b\\"", "labels": {}}, "ports": [80]}
        {"cpu.load": 2, "host": {"name": "Zürich, 2"}, "up": true}\
        """);
  }

  private void assertRuns(Path input, Set<Scenario> only) throws Exception {
    Path run = folder.resolve("run");
    Benchmarks.run(
        run,
        new Settings(
            List.of(input), 1, Optional.empty(), List.copyOf(only), Optional.empty(), 0, 1));

    for (Scenario scenario : only) {
      assertThat(run.resolve("results.md")).content().contains(scenario.title + " |");
      assertThat(run.resolve("results.svg")).content().contains(scenario.title + "<");
    }
  }
}

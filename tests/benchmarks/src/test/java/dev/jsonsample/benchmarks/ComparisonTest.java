package dev.jsonsample.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
  @Test
  void reportsTheFactsOnWhichContendersDiffer(@TempDir Path folder) throws Exception {
    Path input = Files.createFile(folder.resolve("input"));
    List<Contender> contenders =
        List.of(
            Contender.answering("first", input, () -> Map.of("rows", 2L, "sum", 7L)),
            Contender.answering("second", input, () -> Map.of("rows", 2L)),
            Contender.answering("third", input, () -> Map.of("rows", 2L, "sum", 8L)));

    assertThat(Comparison.measure("Sums", contenders, 0, 1).disagreements())
        .containsExactly("third finds 8, not 7, for sum");
  }

  @Test
  void aRunThatOutlastsTheWarmingIsTheFirstTimedOne(@TempDir Path folder) throws Exception {
    Iterator<Double> seconds = List.of(9.0, 5.0, 8.0).iterator();
    Contender slow = new Contender("slow", folder, seconds::next, Map::of);

    assertThat(Comparison.measure("Slow", List.of(slow), 4, 3).timings())
        .containsExactly(new Comparison.Timing("slow", 0, 8.0));
  }
}

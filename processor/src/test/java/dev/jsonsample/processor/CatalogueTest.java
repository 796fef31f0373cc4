package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void theManualHasAnEntryForEachTagAndNoOther() throws IOException {
    Stream<String> entries =
        Files.readAllLines(Path.of("../docs/errors.md")).stream()
            .filter(line -> line.startsWith("| `" + Problem.TAG_PREFIX + ":"))
            .map(line -> line.substring("| `".length(), line.indexOf("` |")));
    assertThat(entries)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Problem.values()).map(Problem::tag).toList());
  }
}

package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Samples of public files. The corpus tests in tests/spark compare their schemas with javac's. */
@EnabledIfSystemProperty(named = "jsonsample.testData", matches = ".+")
class CorpusSampleTest {
  private static final Map<String, String> ENCODINGS =
      Map.of(
          "cp932.csv", "windows-31j",
          "gdp.csv", "windows-1252",
          "hotels-latin1.csv", "ISO-8859-1",
          "utf16.csv", "UTF-16");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyFileHasASampleThatKeepsItsPromises() throws IOException {
    Path corpus = Path.of(System.getProperty("jsonsample.testData"), "corpus");
    try (Stream<Path> files = Files.walk(corpus)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(\\w*json\\w*|[ct]sv)"))
          .sorted()
          .map(file -> dynamicTest(corpus.relativize(file).toString(), () -> check(file)))
          .collect(toList())
          .stream();
    }
  }

  private void check(Path file) throws IOException {
    String encoding = ENCODINGS.get(file.getFileName().toString());
    Path data = file;
    if (file.getParent().endsWith("conformance")) {
      // These texts are values of any kind, and not records.
      data = Files.writeString(folder.resolve("in.json"), "{\"v\":" + Files.readString(file) + "}");
    } else if (encoding != null) {
      data =
          Files.writeString(
              folder.resolve("in.csv"), Files.readString(file, Charset.forName(encoding)), UTF_8);
      byte[] sample = Run.of("sample", "--encoding", encoding, file).bytes;
      assertThat(Run.piping(sample, "schema", "--encoding", encoding).result())
          .isEqualTo(Run.of("schema", data).result());
    }
    SamplePromises.assertKept(data, folder, List.of());
    if (file.getParent().endsWith("json") || file.getParent().endsWith("csv")) {
      SamplePromises.assertKept(data, folder, List.of("--infer-temporal"));
      checkWithKeysHidden(data);
    }
  }

  /** Where keys are data, the promises hold under the flags that the command names. */
  private void checkWithKeysHidden(Path data) throws IOException {
    Run run = Run.of("sample", data);
    String flags =
        run.err
            .lines()
            .filter(line -> line.matches("  --(hint|root|no-header).*"))
            .findAny()
            .orElse("");

    assertThat(run.result())
        .isEqualTo(SamplePromises.assertKept(data, folder, Run.shellWords(flags)));
  }
}

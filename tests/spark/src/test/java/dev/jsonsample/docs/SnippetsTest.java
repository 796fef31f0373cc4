package dev.jsonsample.docs;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jsonsample.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every block of Java in the manual. See "Docs" in CONTRIBUTING.md. */
@Tag("javac")
class SnippetsTest {
  private static final Path CHECKOUT = Path.of("../..");
  private static final Path SAMPLES = Path.of("src/test/resources/docs");
  private static final String CHOSEN_PAGE = System.getProperty("jsonsample.page", "");

  /** The README's annotation, which every page takes for granted. */
  private static final Snippet EVENT =
      new Snippet(0, "@dev.jsonsample.JsonSample(\"samples/event.json\") interface EventSample {}");

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> everySnippetCompiles() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : pages()) {
      // A type stays for the rest of its page, until a later block declares one of that name.
      Map<String, String> sources = EVENT.sources();
      for (Snippet snippet : Snippet.allIn(Files.readString(page))) {
        sources.putAll(snippet.sources());
        Map<String, String> visible = Map.copyOf(sources);
        String name = page.getFileName() + ":" + snippet.line();
        tests.add(dynamicTest(name, () -> assertCompiles(name, snippet, visible)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private void assertCompiles(String name, Snippet snippet, Map<String, String> sources)
      throws IOException {
    assertThat(snippet.imports()).as(name).doesNotContain("*");
    Path output = Files.createTempDirectory(folder, "snippet");
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      files.add(Files.writeString(output.resolve(source.getKey() + ".java"), source.getValue()));
    }
    String release = sources.toString().contains("records = true") ? "17" : "11";
    // "processing" reports every annotation that no processor claims, such as @Test.
    Javac javac =
        Javac.compileInto(
            output,
            files,
            "--release",
            release,
            "-Xlint:-processing",
            "-Ajsonsample.sampleDirs=" + SAMPLES);
    assertThat(javac.errors()).as(name).isEmpty();
    assertThat(javac.warnings()).as(name).isEmpty();
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
      return Stream.concat(Stream.of(CHECKOUT.resolve("README.md")), docs.sorted())
          .filter(file -> file.toString().endsWith(".md") && file.toString().endsWith(CHOSEN_PAGE))
          .collect(toList());
    }
  }
}

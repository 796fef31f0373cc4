package dev.jsonsample.samples;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.Javac;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A warning must stay quiet on the real files that it does not concern. */
@Tag("javac")
class CorpusWarningsTest {
  private static final Pattern TAG = Pattern.compile("^\\[jsonsample:([a-z-]+)]");

  /** Each warning, and the files that give it cause. Read a file before you add it here. */
  private static final Map<String, Set<String>> FILES_BY_TAG =
      Map.ofEntries(
          entry("case-variant", Set.of("duck-key-collisions.json", "qt-keywords.json")),
          entry(
              "csv-stray-text",
              Set.of(
                  "air-quality.csv",
                  "cp932.csv",
                  "duplicate-headers.csv",
                  "gdp.csv",
                  "newlines-crlf.csv",
                  "quotes-and-newlines.csv")),
          entry("data-keys", Set.of("duck-map-of-structs.jsonl")),
          entry(
              "mixed-types",
              Set.of("nobel-laureates.json", "qt-combinations.json", "quandl-gdp.json")),
          entry(
              "name-collision",
              Set.of("github-emojis.json", "qt-identifiers.json", "qt-keywords.json")),
          entry(
              "untyped",
              Set.of(
                  "duck-map-of-structs.jsonl",
                  "dynamodb-stream.json",
                  "gdp.csv",
                  "ontime.csv",
                  "qt-combinations.json",
                  "spotify-album.json",
                  "vat-rates.json")));

  @TempDir Path folder;

  @Test
  void eachWarningGoesToTheFilesThatItConcerns() throws IOException {
    Map<String, Set<String>> filesByTag = new TreeMap<>();
    StringJoiner messages = new StringJoiner("\n");
    for (String format : List.of("json", "csv")) {
      for (Path file : SharedData.filesIn("corpus/" + format)) {
        for (String warning : warningsOn(file, format)) {
          Matcher tag = TAG.matcher(warning);
          assertThat(tag.find()).as(warning).isTrue();
          String name = file.getFileName().toString();
          filesByTag.computeIfAbsent(tag.group(1), any -> new TreeSet<>()).add(name);
          if (!FILES_BY_TAG.getOrDefault(tag.group(1), Set.of()).contains(name)) {
            messages.add(warning);
          }
        }
      }
    }
    assertThat(filesByTag).as("Not listed:%n%s", messages).isEqualTo(FILES_BY_TAG);
  }

  private List<String> warningsOn(Path file, String format) throws IOException {
    String name = file.getFileName().toString();
    String annotation =
        format.equals("json")
            ? String.format("JsonSample(\"%s\")", name)
            : String.format(
                "CsvSample(value = \"%s\", encoding = \"%s\")", name, SharedData.encodingOf(file));
    Path source =
        Files.writeString(
            folder.resolve("Source.java"),
            "package corpus; @dev.jsonsample." + annotation + " interface EventSample {}");
    Javac javac =
        Javac.compileInto(
            folder, List.of(source), "-proc:only", "-Ajsonsample.sampleDirs=" + file.getParent());
    assertThat(javac.errors()).as(name).isEmpty();
    return javac.warnings();
  }
}

package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.jsonsample.internal.core.write.RoundTrips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Public files, each as its own sample, give the same records after a write and a second read. */
@EnabledIfSystemProperty(named = "jsonsample.testData", matches = ".+")
class CorpusRewriteTest {
  private static final Map<String, String> ENCODINGS =
      Map.of(
          "cp932.csv", "windows-31j",
          "gdp.csv", "windows-1252",
          "hotels-latin1.csv", "ISO-8859-1",
          "utf16.csv", "UTF-16");

  @TestFactory
  Stream<DynamicTest> everyFileSurvives() throws IOException {
    Path corpus = Path.of(System.getProperty("jsonsample.testData"), "corpus");
    try (Stream<Path> files = Files.walk(corpus)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(\\w*json\\w*|[ct]sv)"))
          .sorted()
          .map(file -> dynamicTest(corpus.relativize(file).toString(), () -> assertSurvives(file)))
          .collect(toList())
          .stream();
    }
  }

  private static void assertSurvives(Path file) throws IOException {
    boolean csv = file.toString().endsWith("sv");
    // These texts are values of any kind, and not records.
    byte[] data =
        file.getParent().endsWith("conformance")
            ? ("{\"value\":" + Files.readString(file) + "}").getBytes(UTF_8)
            : Files.readAllBytes(file);
    SampleSchema schema = define(data, csv, file.getFileName().toString());
    Map<String, String> options = new HashMap<>(schema.readOptions);
    options.putAll(schema.writeOptions);
    List<Object> records = read(schema, data);

    byte[] written =
        csv
            ? RoundTrips.writeCsv(schema.record, options, records)
            : RoundTrips.writeJson(schema.record, options, records);

    assertThat(read(schema, written)).isNotEmpty().isEqualTo(records);
  }

  private static List<Object> read(SampleSchema schema, byte[] file) throws IOException {
    return schema.request.csv
        ? RoundTrips.readCsv(schema.record, schema.readOptions, file)
        : RoundTrips.readJson(schema.record, schema.readOptions, file);
  }

  private static SampleSchema define(byte[] sample, boolean csv, String name) {
    Definitions definitions =
        csv
            ? Definitions.csv(sample, ENCODINGS.getOrDefault(name, "UTF-8"))
            : Definitions.json("").bytes(sample);
    return definitions.inferTemporal().schema();
  }
}

package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.infer.Summary;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** However the data is cut, its profiles give what the compiler gives for it as a sample. */
class DataProfileTest {
  private static final Options OPTIONS = new Options(Map.of("inferTemporal", "true"));
  private static final SchemaSettings JSON = SchemaSettings.json(OPTIONS);
  private static final SchemaSettings CSV = SchemaSettings.csv(OPTIONS);

  private static final List<String> SCALARS =
      List.of(
          "null",
          "true",
          "7",
          "-1.5e3",
          "9007199254740993",
          "12345678901234567890123",
          "NaN",
          "\"\"",
          "\"x\"",
          "\"2024-03-01\"",
          "\"2024-03-01T10:00:00\"",
          "\"2024-03-01T10:00:00Z\"");
  private static final List<String> CELLS =
      List.of(
          "",
          "7",
          "007",
          "1.5",
          "1,5",
          "1.234",
          "1,234",
          "1.234,5",
          "true",
          "N/A",
          "$5",
          "x",
          "2024-03-01",
          "9007199254740993");

  @Test
  void randomJsonInRandomParts() throws IOException {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      List<String> scalars = someOf(SCALARS, random);
      JsonProfile merged = new JsonProfile();
      List<String> parts = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        parts.add(lines(random.nextInt(4), unused -> object(random, scalars, 0)));
      }
      String all = String.join("", parts);
      Collections.shuffle(parts, random);
      for (String part : parts) {
        merged.merge(Summary.fromBytes(json(JSON, part).toBytes(), JsonProfile.class));
      }
      assertThat(outcome(JSON, merged)).as(all).isEqualTo(compiled(JSON, all));
    }
  }

  @Test
  void randomCsvInRandomParts() throws IOException {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      List<String> left = someOf(CELLS, random);
      List<String> right = someOf(CELLS, random);
      CsvProfile merged = new CsvProfile();
      String header = "a;b;row\n";
      StringBuilder all = new StringBuilder(header);
      for (int i = 0; i < 3; i++) {
        String rows =
            lines(
                random.nextInt(4),
                row -> oneOf(left, random) + ";" + oneOf(right, random) + ";" + row);
        all.append(rows);
        merged.merge(Summary.fromBytes(csv(CSV, header + rows).toBytes(), CsvProfile.class));
      }
      assertThat(outcome(CSV, merged)).as("%s", all).isEqualTo(compiled(CSV, all.toString()));
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "jsonsample.testData", matches = ".+")
  void everyPublicJsonFile() throws IOException {
    List<Path> files;
    try (Stream<Path> all =
        Files.walk(Path.of(System.getProperty("jsonsample.testData"), "corpus"))) {
      files = all.filter(file -> file.toString().matches(".*\\.\\w*json\\w*")).collect(toList());
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      // These texts are values of any kind, and not records.
      String form = file.getParent().endsWith("conformance") ? "{\n\"value\":%s}" : "%s";
      String text = String.format(form, Files.readString(file));
      assertThat(outcome(JSON, json(JSON, text)))
          .as("%s", file)
          .isEqualTo(compiled(JSON, text))
          .asString()
          .contains("struct");
    }
  }

  @Test
  void aProfileDoesNotGrowWithRecordsOrFiles() throws IOException {
    String record = "{\"id\":1,\"tags\":[{\"name\":\"x\"}]}\n";
    assertThat(json(JSON, record.repeat(10_000)).toBytes())
        .hasSameSizeAs(json(JSON, record).toBytes());

    CsvProfile many = csv(CSV, "a,b\n1,x\n");
    int size = many.toBytes().length;
    for (int i = 0; i < 100; i++) {
      many.merge(csv(CSV, "a,b\n1,x\n"));
    }
    assertThat(many.toBytes()).hasSize(size);
  }

  @Test
  void aMalformedRecordAddsNothing() throws IOException {
    Options tolerant = new Options(Map.of("mode", "DROPMALFORMED"));
    JsonProfile records =
        json(SchemaSettings.json(tolerant), "{\"a\":1}\n{\"a\":\"x\",\"b\":}\n[1]\n");
    CsvProfile rows = csv(SchemaSettings.csv(tolerant), "a,b\n1,2\n3,4\nx,y,z\n");

    assertThat(outcome(SchemaSettings.json(tolerant), records))
        .isEqualTo(compiled(JSON, "{\"a\":1}"));
    assertThat(List.of(records.records(), records.damaged())).containsExactly(1L, 2L);
    assertThat(outcome(CSV, rows)).isEqualTo(compiled(CSV, "a,b\n1,2\n"));
    assertThat(List.of(rows.records(), rows.damaged())).containsExactly(2L, 1L);
  }

  @Test
  void partsThatPassALimitOnlyTogetherAreRefused() throws IOException {
    JsonProfile records = json(JSON, lines(1500, i -> "{\"by\":{\"a" + i + "\":1}}"));
    JsonProfile others = json(JSON, lines(1500, i -> "{\"by\":{\"b" + i + "\":1}}"));
    assertThatThrownBy(() -> records.merge(others))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("by has more than 2,000 different keys");

    CsvProfile rows = csv(CSV, lines(1500, i -> "a" + i).replace('\n', ','));
    CsvProfile wider = csv(CSV, lines(1500, i -> "b" + i).replace('\n', ','));
    assertThatThrownBy(() -> rows.merge(wider)).hasMessageContaining("more than 2,000");
  }

  private static JsonProfile json(SchemaSettings settings, String text) throws IOException {
    JsonProfile profile = new JsonProfile();
    InputWindow window = new InputWindow(1 << 24);
    window.open(new ByteArrayInputStream(text.getBytes(UTF_8)), 0, offset -> "byte " + offset);
    new JsonProfileScanner(
            profile, settings, window, Layout.detect(window), at -> Location.ofByte("a", 0, at))
        .scan(Long.MAX_VALUE, bytes -> true);
    return profile;
  }

  private static CsvProfile csv(SchemaSettings settings, String text) throws IOException {
    CsvProfile profile = new CsvProfile();
    CsvOptions options = new CsvOptions(settings.options().asMap());
    TableReader rows =
        TableReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)), options, List.of());
    profile.scan(settings, "a", rows.table(), rows, /* endsFile= */ true, bytes -> true);
    return profile;
  }

  private static List<Object> outcome(SchemaSettings settings, DataProfile<?> profile) {
    return outcome(report -> profile.toSchema(settings, "a", report));
  }

  /** The schema with its rules, and what is said of it. Rows at the top of a part are not. */
  private static List<Object> outcome(Function<Diagnostics, Optional<ResolvedSchema>> definition) {
    Diagnostics report = new Diagnostics();
    List<Object> outcome = new ArrayList<>();
    outcome.add(definition.apply(report).map(ResolvedSchema::toSchemaFile));
    report.diagnostics().stream()
        .map(diagnostic -> diagnostic.problem)
        .filter(problem -> problem != Problem.CSV_HEADER)
        .sorted()
        .forEach(outcome::add);
    return outcome;
  }

  private static List<Object> compiled(SchemaSettings settings, String sample) {
    Resource bytes = () -> new ByteArrayInputStream(sample.getBytes(UTF_8));
    return outcome(report -> ResolvedSchema.ofSamples(settings, Map.of("a", bytes), report));
  }

  private static String lines(int count, Function<Integer, String> line) {
    return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(joining());
  }

  private static String object(Random random, List<String> scalars, int depth) {
    return someOf(List.of("a", "b", "B", "\\u0061x"), random).stream()
        .map(key -> "\"" + key + "\":" + value(random, scalars, depth + 1))
        .collect(joining(",", "{", "}"));
  }

  private static String value(Random random, List<String> scalars, int depth) {
    switch (depth < 3 ? random.nextInt(12) : -1) {
      case 0:
        return object(random, scalars, depth);
      case 1:
        return "[" + value(random, scalars, depth + 1) + "]";
      case 2:
        return random.nextBoolean() ? "[]" : "{}";
      default:
        return oneOf(scalars, random);
    }
  }

  private static List<String> someOf(List<String> all, Random random) {
    List<String> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, 1 + random.nextInt(3));
  }

  private static String oneOf(List<String> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }
}

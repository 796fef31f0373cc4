package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Whatever the sample, the root and the hints, a schema that is accepted reads its own sample. */
class SampleReadsItselfTest {
  private static final List<String> KEYS = List.of("a", "A", "b");
  private static final List<String> PATHS = List.of("a", "b", "a.b", "a[]", "b[].a", "_c0", "_key");
  private static final List<String> SCALARS =
      List.of(
          "null",
          "true",
          "0",
          "-7",
          "300",
          "3.0",
          "2.55",
          "1e400",
          "NaN",
          "1718000000",
          "1718000000123",
          "9223372036854775808",
          "\"\"",
          "\"x\"",
          "\"12\"",
          "\"NaN\"",
          "\"QUJD\"",
          "\"2031-05-06\"",
          "\"2031-05-06T07:08:09Z\"",
          "\"2031-05-06 07:08:09 UTC\"");
  private static final List<String> TYPES =
      List.of(
          "",
          "STRING",
          "BOOLEAN",
          "TINYINT",
          "BIGINT",
          "FLOAT",
          "DECIMAL(4,1)",
          "BINARY",
          "DATE",
          "TIMESTAMP",
          "TIMESTAMP_NTZ",
          "MAP",
          "ARRAY",
          "ARRAY<INT>",
          "STRUCT<a: STRING>");

  @Property(seed = "1", tries = 1_000)
  void anAcceptedSchemaReadsEveryRecord(@ForAll Random random) {
    String root = pick(random, List.of("", "", "r", "*"));
    boolean positional = random.nextInt(6) == 0;
    int count = 1 + random.nextInt(2);
    StringBuilder sample = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String record = positional ? "[1," + value(random, 1) + "]" : object(random, 2);
      sample.append(root.isEmpty() ? record : "{\"r\":" + record + "}").append('\n');
    }
    boolean inferTemporal = random.nextBoolean();
    int acceptedHints = 0;
    // Most random hints contradict the sample, so each sample is tried with none and with several.
    for (int attempt = 0; attempt < 12; attempt++) {
      PlainAttributes attributes =
          new PlainAttributes()
              .add("json", sample.toString())
              .set("root", root)
              .set("inferTemporal", inferTemporal);
      if (attempt > 0) {
        fillIn(attributes.addHint(), random);
      }
      SampleRequest request = new SampleRequest("", "Event", /* csv= */ false, attributes);
      Optional<SampleSchema> schema =
          SchemaDefinition.define(request, new Definitions(), "", new Diagnostics());
      if (schema.isPresent()) {
        acceptedHints += request.hints.size();
        assertThatCode(
                () -> assertThat(countRecords(sample.toString(), schema.get())).isEqualTo(count))
            .as("%s under %s", sample, schema.get().record)
            .doesNotThrowAnyException();
      }
    }
    Statistics.collect(acceptedHints > 0);
    Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 20));
  }

  static int countRecords(String text, SampleSchema schema) throws IOException {
    JsonOptions options = new JsonOptions(new Options(schema.readOptions));
    InputWindow window = new InputWindow(options.maxRecordBytes());
    window.open(new ByteArrayInputStream(text.getBytes(UTF_8)), 0, offset -> "the sample");
    RecordReader reader =
        new RecordReader(
            new RecordPlan(schema.record, schema.record, options),
            new TimeSettings(ZoneOffset.UTC, Map.of()),
            window,
            Layout.LINES);
    reader.start(Long.MAX_VALUE);
    int count = 0;
    while (reader.next()) {
      count++;
    }
    return count;
  }

  private static void fillIn(PlainAttributes hint, Random random) {
    String type = pick(random, TYPES);
    String format = type.startsWith("TIME") ? pick(random, List.of("", "epochMillis")) : "";
    hint.set("path", pick(random, PATHS))
        .set("type", type)
        .set("format", format)
        .set("required", random.nextInt(3) == 0);
  }

  private static String object(Random random, int depth) {
    return Stream.generate(() -> '"' + pick(random, KEYS) + "\":" + value(random, depth - 1))
        .limit(random.nextInt(4))
        .collect(joining(",", "{", "}"));
  }

  private static String value(Random random, int depth) {
    int kind = depth < 0 ? 0 : random.nextInt(5);
    if (kind == 4) {
      return Stream.generate(() -> value(random, depth - 1))
          .limit(random.nextInt(3))
          .collect(joining(",", "[", "]"));
    }
    return kind == 3 ? object(random, depth) : pick(random, SCALARS);
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

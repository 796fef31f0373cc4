package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.parse;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jsonsample.json.DecoderKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each record can be rebuilt from its row and {@code _rescued}. */
class RescuingPropertyTest {
  /** A position, a key in back quotes, or a plain key. */
  private static final Pattern STEP = Pattern.compile("\\[(\\d+)]|`((?:[^`]|``)*)`|(\\w+)");

  @TempDir Path folder;

  @ParameterizedTest(name = "as a document: {0}, {1}")
  @CsvSource({"false, GENERAL", "true, GENERAL", "false, GENERATED", "true, GENERATED"})
  void nothingIsLost(boolean document, DecoderKind decoder) throws Throwable {
    decoder.run(kind -> rebuildRandomRecords(document, kind));
  }

  private void rebuildRandomRecords(boolean document, DecoderKind kind) throws IOException {
    RandomParcels parcels = new RandomParcels(new Random(document ? 1 : 2));
    List<ObjectNode> records = Stream.generate(parcels::next).limit(2_000).collect(toList());
    Path data =
        Files.write(
            folder.resolve("data.json"),
            records.stream()
                .map(record -> document ? record.toPrettyString() : record.toString())
                .collect(toList()));

    List<String> rows =
        ParcelSchema.reader(spark())
            .option("codegen", kind.option)
            .rescuing()
            .load(data.toString())
            .toJSON()
            .collectAsList();

    assertThat(rows).hasSameSizeAs(records);
    assertThat(rows.stream().filter(row -> parse(row).has("_rescued"))).hasSizeBetween(500, 1_900);
    for (int i = 0; i < rows.size(); i++) {
      assertThat(same(records.get(i), rebuild(rows.get(i))))
          .as("%s from %s", records.get(i), rows.get(i))
          .isTrue();
    }
  }

  private static JsonNode rebuild(String rowAsJson) {
    ObjectNode row = (ObjectNode) parse(rowAsJson);
    JsonNode rescued = row.remove("_rescued");
    if (rescued != null) {
      JsonNode values = parse(rescued.asText());
      values.fieldNames().forEachRemaining(path -> put(row, path, values.get(path)));
    }
    return row;
  }

  private static void put(JsonNode row, String path, JsonNode value) {
    List<MatchResult> steps = STEP.matcher(path).results().collect(toList());
    JsonNode holder = row;
    for (MatchResult step : steps.subList(0, steps.size() - 1)) {
      holder = holder.isArray() ? holder.get(positionOf(step)) : holder.get(keyOf(step));
    }
    MatchResult last = steps.get(steps.size() - 1);
    if (holder.isArray()) {
      ((ArrayNode) holder).set(positionOf(last), value);
    } else {
      ((ObjectNode) holder).set(keyOf(last), value);
    }
  }

  private static int positionOf(MatchResult step) {
    return Integer.parseInt(step.group(1));
  }

  private static String keyOf(MatchResult step) {
    return step.group(3) != null ? step.group(3) : step.group(2).replace("``", "`");
  }

  /** Equal, up to what a column does: null is absent, 1 may be 1.0, and a STRING holds JSON. */
  private static boolean same(JsonNode original, JsonNode rebuilt) {
    if (original.isNull() || original.isMissingNode()) {
      return rebuilt.isNull() || rebuilt.isMissingNode();
    }
    if (rebuilt.isTextual() && !original.isTextual()) {
      return original.toString().equals(parse(rebuilt.asText()).toString());
    }
    if (original.isObject() && rebuilt.isObject()) {
      Set<String> keys = new HashSet<>();
      original.fieldNames().forEachRemaining(keys::add);
      rebuilt.fieldNames().forEachRemaining(keys::add);
      return keys.stream().allMatch(key -> same(original.path(key), rebuilt.path(key)));
    }
    if (original.isArray() && rebuilt.isArray()) {
      return original.size() == rebuilt.size()
          && IntStream.range(0, original.size())
              .allMatch(i -> same(original.get(i), rebuilt.get(i)));
    }
    return rebuilt.isDouble()
        ? original.isNumber() && original.asDouble() == rebuilt.asDouble()
        : original.toString().equals(rebuilt.toString());
  }
}

package dev.jsonsample.generated;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Schemas at the stated limits compile, read, and go through their POJO and back. */
@Tag("javac")
class LargeSchemasTest {
  @TempDir Path folder;

  @Test
  @EnabledIfSystemProperty(
      named = "jsonsample.slowTests",
      matches = "true",
      disabledReason = "Spark takes a minute to generate code for so many fields")
  void tenThousandFieldsWithTwoThousandInOneObject() throws IOException {
    String wide = object(2_000, i -> Integer.toString(i));
    String parts = object(78, i -> object(99, j -> "\"v" + j + "\""));

    assertRoundTrips("{\"parts\":" + parts + ",\"wide\":" + wide + "}");
  }

  @Test
  void twoThousandKeysInARecordAndInAnArray() throws IOException {
    String elements = "[" + object(2_000, i -> Integer.toString(i)) + "]";

    assertRoundTrips(object(2_000, i -> i == 0 ? elements : "true"));
  }

  @Test
  void sixtyFourLevelsOfObjects() throws IOException {
    assertRoundTrips("{\"a\":".repeat(64) + "1" + "}".repeat(64));
  }

  @Test
  void sixtyFourLevelsOfArrays() throws IOException {
    assertRoundTrips("{\"a\":" + "[".repeat(63) + "1" + "]".repeat(63) + "}");
  }

  @Test
  void sixtyFourLevelsOfBoth() throws IOException {
    assertRoundTrips("{\"a\":[".repeat(32) + "1" + "]}".repeat(32));
  }

  /**
   * Its keys are words in sorted order, so that Spark writes the same text and none looks like
   * data.
   */
  private static String object(int keys, IntFunction<String> value) {
    return IntStream.range(0, keys)
        .mapToObj(i -> "\"" + word(i) + "\":" + value.apply(i))
        .collect(joining(",", "{", "}"));
  }

  private static String word(int number) {
    return String.format(
        "key_%c%c%c", 'a' + number / 676, 'a' + number / 26 % 26, 'a' + number % 26);
  }

  private void assertRoundTrips(String record) throws IOException {
    Path sample = Files.writeString(folder.resolve("sample.json"), record);

    assertThat(CompiledSample.ofJson(sample).roundTrip(sample).toJSON().first()).isEqualTo(record);
  }
}

package dev.jsonsample.internal.core.csv;

import static dev.jsonsample.internal.core.csv.Tables.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CsvOptionsTest {
  static Stream<Arguments> delimiters() {
    return Stream.of(
        arguments("\\\\", "\\"),
        arguments("\\", "\\"),
        arguments("\\t", "\t"),
        arguments("\\\\t", "\\t"),
        arguments("\\b\\f", "\b\f"),
        arguments("|\\'|", "|'|"),
        arguments("\0", "\0"));
  }

  @ParameterizedTest
  @MethodSource("delimiters")
  void delimiterTakesSparksEscapes(String option, String delimiter) throws IOException {
    assertThat(read("a" + delimiter + "b\n1" + delimiter + "2", "a INT, b INT", "sep", option))
        .containsExactly("1|2");
  }

  @ParameterizedTest
  @CsvSource({"GMT+8:00, -28800000000", "+8:0, -28800000000", "PST, 28800000000"})
  void takesTheZonesThatSparkTakes(String zone, String micros) throws IOException {
    assertThat(read("at\n1970-01-01 00:00:00", "at TIMESTAMP", "timeZone", zone))
        .containsExactly(micros);
  }

  @ParameterizedTest
  @CsvSource({
    "sep, \\r",
    "delimiter, \\\"",
    "quote, ab",
    "header, yes",
    "enforceSchema, 1",
    "keepEmptyText, no",
    "timeZone, Mars",
    "charset, klingon",
    "maxRecordBytes, 0",
    "numberStyle, 12"
  })
  void invalidValueNamesItsOption(String name, String value) {
    assertThatThrownBy(() -> new CsvOptions(Map.of(name, value)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("`" + name + "`");
  }

  @Test
  void otherNameOfAnOptionReplacesWhatAnAnnotationGave() {
    CsvOptions options =
        new CsvOptions(
            Map.of("encoding", "UTF-16", "charset", "latin1", "delimiter", ";", "SEP", "|"));

    assertThat(options.charset()).isEqualTo(ISO_8859_1);
    assertThat(options.delimiter()).isEqualTo("|");
  }
}

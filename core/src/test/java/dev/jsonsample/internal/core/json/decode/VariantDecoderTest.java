package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.json.decode.Decoding.field;
import static dev.jsonsample.internal.core.json.decode.Decoding.required;
import static dev.jsonsample.internal.core.json.decode.Decoding.struct;
import static dev.jsonsample.internal.core.schema.Scalar.VARIANT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.json.variant.VariantParser;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes here follow from the format. {@code VariantExactnessTest} compares with Spark 4. */
class VariantDecoderTest {
  private static final String NO_KEYS = "010000";
  private static final String NULL = "[1, 0, 0, 0, 0, 1, 0, 0]";

  private final Decoding decoding = decodingOf(field("v", VARIANT));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "null | 00",
        "true | 04",
        "false | 08",
        "-0 | 0c 00",
        "-128 | 0c 80",
        "128 | 10 8000",
        "32768 | 14 00800000",
        "-9223372036854775808 | 18 0000000000000080",
        "9223372036854775808 | 28 00 00000000000000800000000000000000",
        "-1.50 | 20 02 6affffff",
        "0.0000000001 | 24 0a 0100000000000000",
        "1e0 | 1c 000000000000f03f",
        "-Infinity | 1c 000000000000f0ff",
        "'\\u00e9' | 09 c3a9",
        "[ ] | 03 00 00",
        "{ } | 02 00 00",
        "[1, [true]] | 03 02 000207 0c01 03 01 0001 04"
      })
  void encodesAValueWithNoKeys(String json, String value) {
    assertThat(hexOf(json)).isEqualTo(row(value, NO_KEYS));
    assertThat(decoding.violations()).isEmpty();
  }

  @Test
  void numbersKeysAsTheyComeAndListsThemSorted() {
    assertThat(hexOf("{'b': null, 'a': {'b': true}}"))
        .isEqualTo(row("02 02 0100 010007 00 02 01 00 0001 04", "01 02 000102 6261"));
    assertThat(decoding.in.sparkMayDiffer()).isFalse();
  }

  @Test
  void aRepeatedKeyTakesItsLastValueAndTheTextIsRescued() {
    String json = "{'a': {'x': 1}, 'b': null, 'a': true}";

    assertThat(hexOf(json)).isEqualTo(row("02 02 0002 010002 00 04", "01 03 00010203 617862"));
    assertThat(decoding.rescued()).isEqualTo("v=" + json);
    assertThat(decoding.in.sparkMayDiffer()).isTrue();
    for (Violations.Detail detail : Violations.Detail.values()) {
      assertThat(new Decoding(struct(field("v", VARIANT)), detail).read(record(json)).violations())
          .hasSize(detail == Violations.Detail.ALL_WITH_EXACT_PATHS ? 1 : 0);
    }
  }

  @Test
  void onlyAnAbsentKeyGivesNoVariant() {
    assertThat(decoding.read("{}").values()).isEqualTo("{}");
    assertThat(decoding.read("{'v':null}").values()).isEqualTo("{v=" + NULL + "}");
  }

  @Test
  void aRequiredFieldRefusesNullButItsElementsDoNot() {
    assertThat(decodingOf(required("v", VARIANT)).read("{'v':null}").violations())
        .containsExactly("MISSING v null");
    Decoding array = decodingOf(required("v", new ArrayOf(VARIANT))).read("{'v':[null]}");
    assertThat(array.values()).isEqualTo("{v=[" + NULL + "]}");
    assertThat(array.violations()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"nul", "01", "1.", "[1,]", "[1 2]", "{'a'}", "{a:1}", "{'a':1,}", "['x"})
  void malformedTextLeavesNothingBehind(String json) {
    assertThatThrownBy(() -> hexOf("{'k':[" + json + "]}")).isInstanceOf(SyntaxError.class);
    assertThat(hexOf("[]")).isEqualTo(row("03 00 00", NO_KEYS));
  }

  /** A buffer may end anywhere in a record, which is then read again. */
  @Test
  void aRecordThatIsCutOffIsASyntaxError() {
    String json =
        record("{'a\\n': [1.5, 'x\\u00e9', true, -Infinity, {}], 'b': {'c': null, 'c': 1e2}}");
    String whole = decoding.read(json).values();
    for (int end = 1; end < json.length(); end++) {
      String start = json.substring(0, end);
      assertThatThrownBy(() -> decoding.read(start)).as(start).isInstanceOf(SyntaxError.class);
      assertThat(decoding.read(json).values()).isEqualTo(whole);
    }
  }

  @Test
  void theRecordCountsTowardsTheLimitOnNesting() {
    int levels = JsonCursor.MAX_DEPTH - 1;
    String deepest = "[".repeat(levels) + "]".repeat(levels);

    assertThat(hexOf(deepest)).endsWith("030000" + NO_KEYS);
    assertThatThrownBy(() -> hexOf("[" + deepest + "]")).hasMessage(ValueSkipper.EXPECTED_DEPTH);
  }

  @Test
  void aValueOverTheLimitIsAMisfit() {
    // Each of these elements takes nine bytes, and four for its offset.
    String json = record("[" + "1e0,".repeat(VariantParser.MAX_SIZE / 13) + "1e0]");
    Cursors.pointTo(decoding.in, json.replace('\'', '"'));
    decoding.decoder.read();

    assertThat(decoding.values()).isEqualTo("{}");
    assertThat(decoding.decoder.violations())
        .singleElement()
        .returns(ViolationKind.MISFIT, Violation::kind)
        .returns("VARIANT (at most 128 MiB)", Violation::expected);
  }

  private static Decoding decodingOf(Field field) {
    return new Decoding(struct(field), Violations.Detail.ALL_WITH_EXACT_PATHS);
  }

  private static String record(String value) {
    return "{'v':" + value + "}";
  }

  private String hexOf(String json) {
    Tape tape = decoding.read(record(json)).decoder.tape();
    long span = tape.words()[Tape.RECORD];
    StringBuilder hex = new StringBuilder();
    for (int at = Spans.start(span); at < Spans.end(span); at++) {
      hex.append(String.format(Locale.ROOT, "%02x", tape.bytesOf(span)[at]));
    }
    return hex.toString();
  }

  /** As a row holds a short variant: the size of the value, the value and the metadata. */
  private static String row(String value, String metadata) {
    int size = value.replace(" ", "").length() / 2;
    return String.format(Locale.ROOT, "%02x000000%s%s", size, value, metadata).replace(" ", "");
  }
}

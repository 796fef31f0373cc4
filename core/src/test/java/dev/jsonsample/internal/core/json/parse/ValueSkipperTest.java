package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueSkipperTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0",
        "-0.5e+10",
        "12345678901234567890",
        "true",
        "false",
        "null",
        "NaN",
        "Infinity",
        "-Infinity",
        "''",
        "'é\\n\\ud83d\\ude00'",
        "[ ]",
        "{ }",
        "[1,[NaN,{}],'a']",
        "{'a':1,'b' : 'x',\n'a':{'a':[]}}"
      })
  void passesOneValue(String json) {
    JsonCursor in = Cursors.over(json + ",1");
    ValueSkipper skipper = new ValueSkipper(in);
    for (int round = 0; round < 3; round++) { // Later rounds predict the keys.
      in.moveTo(0);
      skipper.skip(0);
      assertThat(in.position()).isEqualTo(json.getBytes(UTF_8).length);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "[01]        | 1 | a JSON value",
        "[1.]        | 1 | a JSON value",
        "[+1]        | 1 | a JSON value",
        "[tru]       | 1 | a JSON value",
        "[nan]       | 1 | a JSON value",
        "[-NaN]      | 1 | a JSON value",
        "[+Infinity] | 1 | a JSON value",
        "[Infinit    | 1 | a JSON value",
        "[NaNa]      | 4 | ',' or ']'",
        "[1,]        | 3 | a JSON value",
        "[1}         | 2 | ',' or ']'",
        "{'a':1,}    | 7 | a key in double quotes",
        "{a:1}       | 1 | a key in double quotes",
        "{'a' 1}     | 5 | ':'",
        "{'a':1      | 6 | ',' or '}'",
        "'\\u12g4'   | 3 | four hex digits in a Unicode escape",
        "'ab         | 3 | the rest of a string, with control characters escaped"
      })
  void saysWhereAndWhatItExpected(String json, int position, String expected) {
    SyntaxError error =
        assertThrows(SyntaxError.class, () -> new ValueSkipper(Cursors.over(json)).skip(0));
    assertThat(error.position()).isEqualTo(position);
    assertThat(error.expected()).isEqualTo(expected);
  }

  @Test
  void refusesNestingBeyondTheLimit() {
    JsonCursor in =
        Cursors.over("[".repeat(JsonCursor.MAX_DEPTH) + "]".repeat(JsonCursor.MAX_DEPTH));
    new ValueSkipper(in).skip(0);
    in.moveTo(0);
    assertThatThrownBy(() -> new ValueSkipper(in).skip(1)).hasMessage(ValueSkipper.EXPECTED_DEPTH);
  }

  @Test
  void aLineEndIsAnErrorUnlessItCountsAsSpace() {
    JsonCursor in = Cursors.pointTo(new JsonCursor(false), "[1,\n2]");
    assertThat(assertThrows(SyntaxError.class, () -> new ValueSkipper(in).skip(0)).position())
        .isEqualTo(3);
  }
}

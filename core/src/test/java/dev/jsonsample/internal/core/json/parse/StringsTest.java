package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringsTest {
  /** Strings are scanned a word at a time, so each special byte is tried at each offset of one. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "\\\"           | \"",
        "\\\\           | \\",
        "\\u0041        | A",
        "\\u20AC        | €",
        "\\ud83d\\ude00 | 😀",
        "\\ud83d        | ?",
        "é€😀            | é€😀",
        "é\\/           | é/"
      })
  void readsAndSkipsAtEveryAlignment(String written, String meant) {
    for (int before = 0; before < 18; before++) {
      String json = '"' + "x".repeat(before) + written + "y".repeat(17 - before) + '"';
      JsonCursor in = Cursors.over(json + ",\"z\"");
      assertThat(Spans.toString(in, Strings.read(in)))
          .isEqualTo("x".repeat(before) + meant + "y".repeat(17 - before));
      int end = in.position();
      in.moveTo(0);
      Strings.skip(in);
      assertThat(in.position()).isEqualTo(end).isEqualTo(json.getBytes(UTF_8).length);
    }
  }

  @Test
  void refusesEachControlCharacter() {
    for (char control = 0; control < ' '; control++) {
      JsonCursor in = Cursors.over("'" + "x".repeat(control) + control + "'");
      assertThatThrownBy(() -> Strings.read(in)).hasMessageContaining("control characters");
      assertThatThrownBy(() -> Strings.skip(in)).hasMessageContaining("control characters");
    }
  }
}

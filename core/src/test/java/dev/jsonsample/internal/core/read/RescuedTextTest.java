package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import org.junit.jupiter.api.Test;

class RescuedTextTest {
  @Test
  void holdsJsonAsItCameAndCellsAsStrings() {
    RescuedText text = new RescuedText();
    text.addJson("a.`b\"`", "[1.50, 1e2]".getBytes(UTF_8));
    text.addText("c", "é\t\u0001");
    text.addText("d", null);
    assertThat(text.finish())
        .asString(UTF_8)
        .isEqualTo("{\"a.`b\\\"`\":[1.50, 1e2],\"c\":\"é\\t\\u0001\",\"d\":null}");
    assertThat(text.isEmpty()).isTrue();
  }

  @Test
  void malformedTextIsAString() {
    byte[] input = "..{\"é\n..".getBytes(UTF_8);
    assertThat(RescuedText.ofMalformed(input, 2, input.length - 2))
        .asString(UTF_8)
        .isEqualTo("{\"$malformed\":\"{\\\"é\\n\"}");
  }

  @Test
  void bytesThatAreNotUtf8AreAlsoKeptInBase64() {
    byte[] input = "€".repeat(50_000).getBytes(UTF_8);
    input[3] = (byte) 0xFF;
    String base64 = Base64.getEncoder().encodeToString(input);
    assertThat(RescuedText.ofMalformed(input, 0, input.length))
        .asString(UTF_8)
        .isEqualTo(
            "{\"$malformed\":\"" + new String(input, UTF_8) + "\",\"$base64\":\"" + base64 + "\"}");
  }
}

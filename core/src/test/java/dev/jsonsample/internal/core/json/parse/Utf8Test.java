package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8Test {
  @Test
  void acceptsExactlyWhatTheJdkDecodes() {
    int[] laterBytes = {0x00, 0x7F, 0x80, 0xBF, 0xC0};
    for (int firstTwo = 0x8000; firstTwo <= 0xFFFF; firstTwo++) {
      for (int third : laterBytes) {
        for (int fourth : third < 0x80 ? new int[] {0} : laterBytes) {
          byte[] text = {(byte) (firstTwo >> 8), (byte) firstTwo, (byte) third, (byte) fourth};
          if (accepts(text) != Arrays.equals(new String(text, UTF_8).getBytes(UTF_8), text)) {
            throw new AssertionError(Arrays.toString(text));
          }
        }
      }
    }
  }

  private static boolean accepts(byte[] text) {
    byte[] padded = Arrays.copyOf(text, text.length + JsonCursor.PADDING);
    try {
      for (int at = 0; at < text.length; ) {
        at = padded[at] < 0 ? Utf8.skipNonAscii(padded, at) : at + 1;
      }
      return true;
    } catch (SyntaxError invalid) {
      return false;
    }
  }

  @Test
  void encodesEveryCharacter() {
    int[] all =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(c -> Character.getType(c) != Character.SURROGATE)
            .toArray();
    byte[] encoded = new byte[4 * all.length + Long.BYTES];
    int size = 0;
    for (int codePoint : all) {
      size = Utf8.encode(codePoint, encoded, size);
    }
    assertThat(Arrays.copyOf(encoded, size))
        .isEqualTo(new String(all, 0, all.length).getBytes(UTF_8));
  }
}

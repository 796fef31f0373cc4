package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8TextTest {
  private final Random random = new Random(1);

  @Test
  void everyCharacterDecodes() {
    int[] all =
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
            .filter(c -> c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE)
            .toArray();

    assertDecodes(new String(all, 0, all.length));
  }

  @Test
  void runsOfAsciiMayEndAnywhere() {
    String[] others = {"", "é", "中", "😀"};
    for (int i = 0; i < 5_000; i++) {
      StringBuilder text = new StringBuilder();
      for (int runs = random.nextInt(6); runs > 0; runs--) {
        text.append("x".repeat(random.nextInt(100)));
        text.append(others[random.nextInt(others.length)]);
      }
      assertDecodes(text.toString());
    }
  }

  /** The text lies among random bytes. */
  private void assertDecodes(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    int start = random.nextInt(9);
    byte[] buffer = new byte[start + utf8.length + Long.BYTES];
    if (random.nextBoolean()) {
      random.nextBytes(buffer);
    }
    System.arraycopy(utf8, 0, buffer, start, utf8.length);

    assertThat(Utf8Text.decode(buffer, start, utf8.length)).isEqualTo(text);
  }
}

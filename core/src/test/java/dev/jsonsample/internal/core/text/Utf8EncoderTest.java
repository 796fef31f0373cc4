package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK's encoder is the oracle. */
class Utf8EncoderTest {
  private static final List<String> OTHERS =
      List.of("", "\u007f", "\u0080", "é", "Ā", "中", "😀", "\ud83d", "\ude00");

  private final Utf8Encoder encoder = new Utf8Encoder();

  @Test
  void anyMixOfCharactersGivesTheSameBytes() {
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      StringBuilder text = new StringBuilder();
      for (int runs = random.nextInt(8); runs > 0; runs--) {
        text.append("x".repeat(random.nextInt(1 << random.nextInt(11))));
        text.append(OTHERS.get(random.nextInt(OTHERS.size())));
      }
      assertEncodes(text.toString());
    }
  }

  @Test
  void aCharacterMayStandAtTheEndOfAChunkOrOfTheBuffer() {
    for (String other : OTHERS) {
      for (int length : new int[] {0, 511, 512, 32_767, 32_768, 32_769}) {
        assertEncodes("x".repeat(length) + other);
        assertEncodes(other.repeat(length));
      }
    }
  }

  private void assertEncodes(String text) {
    assertThat(encoder.encode(text)).isEqualTo(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }
}

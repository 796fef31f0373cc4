package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SwarTest {
  @Test
  void theFirstByteOfAWordIsItsLowest() {
    byte[] bytes = new byte[11];
    Swar.put(bytes, 3, 0xF807060504030201L);
    assertThat(bytes).containsExactly(0, 0, 0, 1, 2, 3, 4, 5, 6, 7, -8);
    assertThat(Swar.get(bytes, 1)).isEqualTo(0x0605040302010000L);
    assertThat(Swar.getByte(bytes, 10)).isEqualTo((byte) -8);
  }

  @Test
  void aHashIgnoresWhatSurroundsItsRange() {
    byte[] bytes = "<the same text>(the same text)        ".getBytes(UTF_8);
    assertThat(Swar.hash(bytes, 1, 13, 7))
        .isEqualTo(Swar.hash(bytes, 16, 13, 7))
        .isNotEqualTo(Swar.hash(bytes, 1, 14, 7));
  }
}

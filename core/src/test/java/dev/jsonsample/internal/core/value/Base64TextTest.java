package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class Base64TextTest {
  @Test
  void aRangeOfBytesDecodesAsInTheJdk() {
    String characters = "AQz9+/==-é ";
    Random random = new Random(64);
    for (int i = 0; i < 10_000; i++) {
      String text =
          random
              .ints(random.nextInt(10), 0, characters.length() - (i % 2 == 0 ? 3 : 0))
              .mapToObj(at -> characters.substring(at, at + 1))
              .collect(joining());

      assertThat(decodeRange(text)).as(text).isEqualTo(Base64Text.decode(text));
    }
  }

  private static byte[] decodeRange(String text) {
    byte[] source = ("=" + text + "=").getBytes(UTF_8);
    int end = source.length - 1;
    byte[] target = new byte[Base64Text.decodedLength(source, 1, end)];
    return Base64Text.decode(source, 1, end, target, 0) ? target : null;
  }
}

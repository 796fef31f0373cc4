package dev.jsonsample.internal.core.value;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Base64TextTest {
  @Test
  void takesWhatTheJdkTakes() {
    String characters = "AQz9+/==-é ";
    Random random = new Random(64);
    for (int i = 0; i < 10_000; i++) {
      String text =
          random
              .ints(random.nextInt(10), 0, characters.length() - (i % 2 == 0 ? 3 : 0))
              .mapToObj(at -> characters.substring(at, at + 1))
              .collect(joining());

      assertThat(Base64Text.decode(text)).as(text).isEqualTo(decodeWithJdk(text));
    }
  }

  private static byte[] decodeWithJdk(String text) {
    try {
      return Base64.getDecoder().decode(text);
    } catch (IllegalArgumentException notBase64) {
      return null;
    }
  }
}

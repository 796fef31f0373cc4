package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The oracle is the JDK's UTF-8 of {@link JsonText#quote}. */
class JsonStringsTest {
  private static final int[] ODD = {
    '"', '\\', '\n', 0, 0x1F, 0x7F, 0x80, 0xE9, 0xFF, 0x122, 0x7FF, 0x800, 0x5C22, 0xFFFF, 0xD83D,
    0xDE00, 0x1F600, 0x10FFFF
  };

  private final Random random = new Random(1);

  @Test
  void aStringIsQuotedWhateverItsLengthAndItsPlaceInTheBuffer() {
    for (int i = 0; i < 20_000; i++) {
      String text = randomText();
      OutputBuffer out = nearlyFull();
      int start = out.size();

      out.setSize(JsonStrings.write(text, out, start));

      assertThat(out.cut(start)).as(text).isEqualTo(JsonText.quote(text).getBytes(UTF_8));
    }
  }

  @Test
  void bytesAreQuotedWhateverLiesAroundThem() {
    for (int i = 0; i < 20_000; i++) {
      String text = randomText();
      byte[] utf8 = text.getBytes(UTF_8);
      int from = random.nextInt(9);
      byte[] source = new byte[from + utf8.length + random.nextInt(24)];
      random.nextBytes(source);
      System.arraycopy(utf8, 0, source, from, utf8.length);
      OutputBuffer out = nearlyFull();
      int start = out.size();

      out.setSize(JsonStrings.write(source, from, utf8.length, out, start));

      assertThat(out.cut(start)).as(text).isEqualTo(JsonText.quote(text).getBytes(UTF_8));
    }
  }

  @Test
  void aCharacterThatIsCutOffIsRefusedEvenIfItsRestFollowsTheText() {
    for (int plain = 0; plain < 40; plain++) {
      byte[] whole = ("x".repeat(plain) + "北").getBytes(UTF_8);
      for (byte[] source : new byte[][] {whole, Arrays.copyOf(whole, whole.length + 20)}) {
        assertThatThrownBy(
                () -> JsonStrings.write(source, 0, whole.length - 1, new OutputBuffer(), 0))
            .isInstanceOf(WriteException.class)
            .hasMessageContaining("not UTF-8");
      }
    }
  }

  /** Plain text, with none, a few or many other characters in it. */
  private String randomText() {
    int oneIn = new int[] {1, 4, 30, 1000}[random.nextInt(4)];
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(random.nextBoolean() ? 20 : 120); i > 0; i--) {
      boolean isOdd = random.nextInt(oneIn) == 0;
      text.appendCodePoint(isOdd ? ODD[random.nextInt(ODD.length)] : 'a' + random.nextInt(26));
    }
    return text.toString();
  }

  /** So that assertions catch a store past the array. */
  private OutputBuffer nearlyFull() {
    OutputBuffer out = new OutputBuffer(32);
    out.setSize(random.nextInt(33));
    return out;
  }
}

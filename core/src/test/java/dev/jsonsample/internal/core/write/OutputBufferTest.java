package dev.jsonsample.internal.core.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class OutputBufferTest {
  /** The text lies among random bytes, anywhere up to the end of its array. */
  @Test
  void bytesAreCopiedAndCalledPlainOnlyIfTheyAre() {
    Random random = new Random(1);
    OutputBuffer out = new OutputBuffer();
    for (int i = 0; i < 20_000; i++) {
      int from = random.nextInt(9);
      int to = from + random.nextInt(80);
      byte[] source = new byte[to + random.nextInt(24)];
      random.nextBytes(source);
      Arrays.fill(source, from, to, (byte) 'x');
      byte odd = to > from ? (byte) random.nextInt() : (byte) 'x';
      if (to > from) {
        source[from + random.nextInt(to - from)] = odd;
      }
      boolean isPlain = odd >= ' ' && odd != '"' && odd != '\\';
      int start = out.size();

      boolean calledPlain = out.appendText(source, from, to);

      assertThat(Arrays.copyOfRange(out.bytes(), start, out.size()))
          .isEqualTo(Arrays.copyOfRange(source, from, to));
      if (!isPlain || (to - from <= OutputBuffer.SHORT_COPY && source.length >= to + 16)) {
        assertThat(calledPlain).isEqualTo(isPlain);
      }
    }
  }
}

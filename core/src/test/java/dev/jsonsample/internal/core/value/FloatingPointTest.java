package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's parsers, which round correctly, are the oracle. */
class FloatingPointTest {
  private final NumberText number = new NumberText();
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0",
        "-0.0",
        "0e999999999999999999999",
        "9007199254740993",
        "9007199254740993.000000000000000000001",
        "9999999999999999999",
        "1.7976931348623157e308",
        "1.7976931348623159e308",
        "2.2250738585072011e-308",
        "4.9e-324",
        "2.4703282292062327e-324",
        "1e23",
        "0.000000000000000000000000000001",
        "3.4028235677973366e38",
        "7.006492321624086e-46",
        "16777217"
      })
  void roundsAtTheEdges(String text) {
    check(text);
  }

  @Test
  void roundsRandomDigits() {
    for (int i = 0; i < 30_000; i++) {
      check((random.nextLong() >> random.nextInt(62) | 1) + "e" + (random.nextInt(660) - 345));
      check(Double.toString(random.nextGaussian()));
    }
  }

  @Test
  void roundsNearTheMiddleBetweenNeighbours() {
    for (int i = 0; i < 4_000; i++) {
      double below = Math.scalb(1 + random.nextDouble(), random.nextInt(200) - 100);
      checkAround(below, Math.nextUp(below));
      checkAround((float) below, Math.nextUp((float) below));
    }
  }

  private void checkAround(double below, double above) {
    BigDecimal middle =
        new BigDecimal(below).add(new BigDecimal(above)).divide(BigDecimal.valueOf(2));
    check(middle.toString());
    check(middle.round(new MathContext(16 + random.nextInt(8))).toString());
  }

  private void check(String text) {
    byte[] bytes = Arrays.copyOf(text.getBytes(US_ASCII), text.length() + Long.BYTES);
    assertThat(number.scan(bytes, 0, false)).as(text).isTrue();
    assertThat((Object) FloatingPoint.toDouble(number)).as(text).isEqualTo(Double.valueOf(text));
    assertThat((Object) FloatingPoint.toFloat(number)).as(text).isEqualTo(Float.valueOf(text));
  }
}

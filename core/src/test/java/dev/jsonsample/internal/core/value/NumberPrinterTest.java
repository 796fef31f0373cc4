package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The oracle rounds the exact value to fewer digits, and asks the JDK's parsers which read back.
 */
class NumberPrinterTest {
  private final NumberPrinter printer = new NumberPrinter();
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "0, 0.0",
    "-0.0, -0.0",
    "100, 100.0",
    "-1.5, -1.5",
    "0.0001, 0.0001",
    "0.00001, 1.0E-5",
    "9007199254740992, 9007199254740992.0",
    "1e16, 1.0E16",
    "2e23, 2.0E23",
    "2.82879384806159E17, 2.82879384806159E17",
    "4.9e-324, 5.0E-324",
    "-0.00012345678901234567, -0.00012345678901234567",
    "1.7976931348623157e308, 1.7976931348623157E308"
  })
  void spellsDoubles(double value, String text) {
    assertThat(print(to -> printer.printDouble(value, to, 0))).isEqualTo(text);
  }

  @Test
  void printsEveryPowerOfTwoAndItsNeighboursInTheShortestForm() {
    for (double value = Double.MIN_VALUE; Double.isFinite(value); value *= 2) {
      check(value);
      check(Math.nextUp(value));
      check(-Math.nextDown(value));
    }
    for (float value = Float.MIN_VALUE; Float.isFinite(value); value *= 2) {
      check(value);
      check(Math.nextUp(value));
      check(-Math.nextDown(value));
    }
  }

  @Test
  void printsRandomValuesInTheShortestForm() {
    for (int i = 0; i < 5_000; i++) {
      check(Double.longBitsToDouble(random.nextLong() & ~(1L << (52 + random.nextInt(11)))));
      check(Float.intBitsToFloat(random.nextInt() & ~(1 << (23 + random.nextInt(8)))));
      check(Double.parseDouble(randomLong() + "e" + (random.nextInt(40) - 30)));
      check(Float.parseFloat(random.nextInt(100_000) + "e" + (random.nextInt(20) - 10)));
    }
  }

  @Test
  void printsIntegersAndDecimals() {
    assertThat(print(to -> NumberPrinter.printLong(Long.MIN_VALUE, to, 0)))
        .isEqualTo("-9223372036854775808");
    for (int i = 0; i < 20_000; i++) {
      long unscaled = randomLong();
      int scale = random.nextInt(21);
      assertThat(print(to -> NumberPrinter.printDecimal(unscaled, scale, to, 0)))
          .isEqualTo(BigDecimal.valueOf(unscaled, scale).toPlainString());
    }
  }

  private long randomLong() {
    return random.nextLong() >> random.nextInt(Long.SIZE);
  }

  private void check(double value) {
    checkShortest(
        print(to -> printer.printDouble(value, to, 0)),
        new BigDecimal(value),
        decimal -> Double.parseDouble(decimal.toString()) == value);
  }

  private void check(float value) {
    checkShortest(
        print(to -> printer.printFloat(value, to, 0)),
        new BigDecimal(value),
        decimal -> Float.parseFloat(decimal.toString()) == value);
  }

  private static void checkShortest(
      String text, BigDecimal exact, Predicate<BigDecimal> readsBack) {
    BigDecimal printed = new BigDecimal(text).stripTrailingZeros();
    assertThat(printed).matches(readsBack, "reads back as " + exact.doubleValue());
    int digits = printed.precision();
    BigDecimal nearest = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    if (readsBack.test(nearest)) {
      assertThat(printed).isEqualByComparingTo(nearest);
    }
    if (digits > 1) {
      assertThat(exact.round(new MathContext(digits - 1, RoundingMode.UP)))
          .doesNotMatch(readsBack, "is shorter than " + text);
      assertThat(exact.round(new MathContext(digits - 1, RoundingMode.DOWN)))
          .doesNotMatch(readsBack, "is shorter than " + text);
    }
  }

  private static String print(ToIntFunction<byte[]> printing) {
    byte[] bytes = new byte[NumberPrinter.ROOM];
    return new String(bytes, 0, printing.applyAsInt(bytes), US_ASCII);
  }
}

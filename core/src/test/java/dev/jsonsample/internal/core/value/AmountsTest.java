package dev.jsonsample.internal.core.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-$7.00            | $   | -7.00",
        "$-7.00            | $   | -7.00",
        "($2.25)           | $   | -2.25",
        "' $ (1,200.00) '  | $   | -1,200.00",
        "-7,00\u00a0€     | €   | -7,00",
        "(2,25 €)          | €   | -2,25",
        "(2,25) €          | €   | -2,25",
        "US$5              | US$ | 5",
        "12,50 kr.         | kr. | 12,50",
        "1,200円           | 円  | 1,200"
      })
  void findsTheSignAndTheNumber(String amount, String currency, String number) {
    assertThat(Amounts.currencyOf(amount)).isEqualTo(currency);
    assertThat(Amounts.toNumber(amount, currency)).isEqualTo(number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$", "$ -", "5$5", "$5$", "-$-5", "(-$5)", "-($5)", "($5", "$5k", "$5 €", "()", "(", "US$5"
      })
  void otherTextIsNoNumberOfDollars(String text) {
    assertThat(StyledNumber.isNumber(Amounts.toNumber(text, "$"))).isFalse();
  }
}

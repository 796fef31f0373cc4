package dev.jsonsample.internal.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jsonsample.internal.core.schema.Scalar;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemporalFormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "yyyy                  | 2031                   | 2031-01-01T00:00:00Z",
        "yyyy-'Q'Q             | 2031-Q3                | 2031-07-01T00:00:00Z",
        "QQQ yyyy              | Q4 2031                | 2031-10-01T00:00:00Z",
        "MMM yyyy              | may 2031               | 2031-05-01T00:00:00Z",
        "yyyy-DDD              | 2031-032               | 2031-02-01T00:00:00Z",
        "YYYY-ww-EEE           | 2031-02-Mon            | 2031-01-06T00:00:00Z",
        "yyyy-MM-dd HH         | 2031-05-06 07          | 2031-05-06T07:00:00Z",
        "d/M/yy h:mm a         | 6/5/31 7:08 PM         | 2031-05-06T19:08:00Z",
        "'day' d 'of' MMM yyyy | day 6 of May 2031      | 2031-05-06T00:00:00Z",
        "yyyy-MM-dd HH:mmXXX   | 2031-05-06 07:08+02:00 | 2031-05-06T05:08:00Z",
        "yyyy-MM-dd H:m:s.SSS  | 2031-05-06 7:8:9.5     | 2031-05-06T07:08:09.500Z",
        "yyyyMMddHHmmssSSS     | 20310506070809050      | 2031-05-06T07:08:09.050Z",
        "yyyy-MM-dd H 'o''clock' | 2031-05-06 7 o'clock | 2031-05-06T07:00:00Z",
        "MMM ppd yyyy          | May  6 2031            | 2031-05-06T00:00:00Z",
        "yyyy G                | 0044 BC                | -0043-01-01T00:00:00Z",
      })
  void everyPartOfTheTextCounts(String pattern, String text, Instant expected) {
    long micros = TemporalFormat.of(Scalar.TIMESTAMP, pattern).parse(text, ZoneOffset.UTC);

    assertThat(Instant.EPOCH.plus(micros, ChronoUnit.MICROS)).isEqualTo(expected);
  }

  @Test
  void findsTwoDigitYearsOutsideQuotes() {
    assertThat(List.of("M/d/yy", "uuMMdd", "YY-ww-e")).allMatch(TemporalFormat::hasTwoDigitYear);
    assertThat(List.of("", "M/d/yyyy", "y", "'yy' yyyy", "epochDays"))
        .noneMatch(TemporalFormat::hasTwoDigitYear);
  }

  @ParameterizedTest
  @CsvSource({
    "yyyy-mm-dd, the month is M",
    "mm/yyyy, the month is M",
    "dd.mm.yyyy HH:mm, needs the month",
    "yyyy-MM-dd HH:MM:ss, needs the minute",
    "yyyy-MM-dd a, needs an hour",
    "YYYY-MM-dd, the year is y",
    "yyyy-ww, w is the week",
    "YYYY-ww, the day of the week"
  })
  void aPatternThatWouldDropAPartIsRefused(String pattern, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TemporalFormat.of(Scalar.DATE, pattern))
        .withMessageContaining(reason);
  }
}

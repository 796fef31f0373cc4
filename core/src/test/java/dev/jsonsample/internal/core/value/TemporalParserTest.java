package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TemporalParserTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  @ParameterizedTest
  @CsvSource({
    "epochDays, 19884, 2024-06-10T00:00:00Z",
    "epochDays, 0.5, 1970-01-01T12:00:00Z",
    "epochDays, 2932896, 9999-12-31T00:00:00Z",
    "epochDays, 2932897,",
    "epochDays, 20240230,",
    "epochSeconds, 1.718e9, 2024-06-10T06:13:20Z",
    "epochSeconds, 253402300799.9999999, 9999-12-31T23:59:59.999999Z",
    "epochSeconds, 253402300800,",
    "epochSeconds, -62135596800, 0001-01-01T00:00:00Z",
    "epochSeconds, -62135596801,",
    "epochSeconds, 1e99,",
    "epochMillis, 1718000000123000,",
    "epochMillis, -9223372036854775808,",
    "epochMicros, 1718000000123456, 2024-06-10T06:13:20.123456Z",
    "epochMicros, 1718000000123456789,",
    "epochNanos, 1718000000123456789, 2024-06-10T06:13:20.123456Z",
    "epochNanos, -1, 1969-12-31T23:59:59.999999Z",
    "epochNanos, 253402300799999999999, 9999-12-31T23:59:59.999999Z",
    "yyyyMMdd, 20240301, 2024-02-29T23:00:00Z"
  })
  void readsACountQuotedOrNot(String format, String count, Instant expected) {
    TemporalParser parser = parser(Scalar.TIMESTAMP, format);

    assertThat(instant(parseText(parser, count))).isEqualTo(expected);
    assertThat(instant(parser.parse(bare(count)))).isEqualTo(expected);
  }

  @Test
  void aDateIsTheDayOfItsCountInUtc() {
    assertThat(parseText(parser(Scalar.DATE, "epochDays"), "19884")).isEqualTo(19884);
    assertThat(parseText(parser(Scalar.DATE, "epochNanos"), "-1")).isEqualTo(-1);
    assertThat(parseText(parser(Scalar.DATE, "epochSeconds"), "1718000000000")).isEqualTo(MISFIT);
  }

  @Test
  void withNoFormatOnlyBareWholeSecondsAreATimestamp() {
    TemporalParser parser = parser(Scalar.TIMESTAMP, "");

    assertThat(parser.parse(bare("60"))).isEqualTo(60_000_000);
    assertThat(parser.parse(bare("60.5"))).isEqualTo(MISFIT);
    assertThat(parser.parse(bare("100000000000"))).isEqualTo(MISFIT);
    assertThat(parser.parse(bare("-99999999999"))).isEqualTo(MISFIT);
    assertThat(parseText(parser, "60")).isEqualTo(MISFIT);
    assertThat(parser(Scalar.DATE, "").parse(bare("60"))).isEqualTo(MISFIT);
  }

  @ParameterizedTest
  @CsvSource({
    "TIMESTAMP, 2024-03-01 10:00:00.25 UTC, 2024-03-01T10:00:00.250Z",
    "TIMESTAMP, 2024-03-01T10:00 UTC, 2024-03-01T10:00:00Z",
    "TIMESTAMP, 2024-03-01 10:00:00+02:00 UTC,",
    "TIMESTAMP, 2024-03-01 UTC,",
    "TIMESTAMP_NTZ, 2024-03-01 10:00:00 UTC,",
    "DATE, 2024-03-01 10:00:00 UTC,"
  })
  void aTimeThatEndsInUtcIsATimestampButNotToInference(Scalar type, String text, Instant expected) {
    assertThat(instant(parseText(parser(type, ""), text))).isEqualTo(expected);
    assertThat(TemporalFormat.isoType(text)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "M/d/yy, 2000, 4/15/91, 2091-04-15",
    "M/d/yy, 1950, 4/15/50, 1950-04-15",
    "M/d/yy, 1950, 4/15/49, 2049-04-15",
    "yyMMdd, 1950, 910415, 1991-04-15",
    "ddMMuu, 1900, 150491, 1991-04-15",
    "M/d/yyyy, 1950, 4/15/2091, 2091-04-15"
  })
  void twoDigitYearsCountFromTheFirstYear(String format, int first, String text, LocalDate date) {
    FieldRules rules =
        FieldRules.NONE.with(FieldRule.FORMAT, format).with(FieldRule.FIRST_YEAR, first);

    assertThat(TemporalParser.of(Scalar.DATE, rules, BERLIN, "").parse(text))
        .isEqualTo(date.toEpochDay());
  }

  @ParameterizedTest
  @EnumSource(names = {"DATE", "TIMESTAMP", "TIMESTAMP_NTZ"})
  void theShortcutsAgreeWithTheGeneralParser(Scalar type) {
    TemporalParser parser = parser(type, "");
    TemporalFormat general = TemporalFormat.of(type, "");
    // The first two days have an hour that is skipped, and one that comes twice.
    for (String day :
        List.of("2031-03-30", "2031-10-26", "2031-07-01", "1850-01-01", "2031-02-29")) {
      for (String time : List.of("", "T02:30:00", " 23:59:59.1234567", "T02:3")) {
        for (String zone : List.of("", "Z", "-09:30", "+0200", " UTC", "é")) {
          String text = day + time + zone;
          assertThat(parseText(parser, text)).as(text).isEqualTo(general.parse(text, BERLIN));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "19884, epochDays",
    "1718000000, epochSeconds",
    "1718000000.5, epochSeconds",
    "-1718000000123, epochMillis",
    "1718000000123000, epochMicros",
    "1718000000123000000, epochNanos",
    "20240301, yyyyMMdd",
    "20240301100000, yyyyMMddHHmmss"
  })
  void adviceNamesAFormatThatReadsTheNumber(String number, String format) {
    assertThat(TimeAdvice.of(number)).contains("format = \"" + format + "\"");
    assertThat(parser(Scalar.TIMESTAMP, format).parse(number)).isNotEqualTo(MISFIT);
  }

  @Test
  void aCheckedExceptionFromSparksFormatterIsAMisfit() {
    TimeSettings.SparkPattern failing =
        new TimeSettings.SparkPattern(
            "yyyy Z",
            text -> {
              throw new IOException("as Spark 4 throws SparkException for a zone");
            });
    TimeSettings settings = new TimeSettings(BERLIN, Map.of(Scalar.TIMESTAMP_NTZ, failing));
    TemporalParser parser = TemporalParser.of(Scalar.TIMESTAMP_NTZ, FieldRules.NONE, settings);

    assertThat(parseText(parser, "2031 +0200")).isEqualTo(MISFIT);
  }

  @Test
  void adviceTellsASpreadsheetsSerialDayFromEpochDays() {
    for (String serial : List.of("45352", "45352.4375")) {
      assertThat(TimeAdvice.of(serial)).contains("spreadsheet").doesNotContain("set format");
    }
  }

  @Test
  void otherTextGetsGeneralAdvice() {
    assertThat(TimeAdvice.formatOf("1e30")).isEmpty();
    assertThat(TimeAdvice.of("03/04/2024")).contains("a pattern such as");
  }

  private static TemporalParser parser(Scalar type, String format) {
    FieldRules rules = FieldRules.NONE.with(FieldRule.FORMAT, format);
    return TemporalParser.of(type, rules, new TimeSettings(BERLIN, Map.of()));
  }

  /** Parses the text as CSV gives it and as JSON does, where stale digits may follow the range. */
  private static long parseText(TemporalParser parser, String text) {
    long value = parser.parse(text);
    int length = text.getBytes(UTF_8).length;
    for (String after : List.of("\"", "77")) {
      assertThat(parser.parse(padded(text + after), 0, length)).as(text).isEqualTo(value);
    }
    return value;
  }

  private static NumberText bare(String text) {
    NumberText number = new NumberText();
    assertThat(number.scan(padded(text), 0, false)).isTrue();
    return number;
  }

  private static byte[] padded(String text) {
    return (text + " ".repeat(Long.BYTES)).getBytes(UTF_8);
  }

  private static Instant instant(long micros) {
    return micros == MISFIT
        ? null
        : Instant.ofEpochSecond(Math.floorDiv(micros, 1_000_000))
            .plus(Math.floorMod(micros, 1_000_000), ChronoUnit.MICROS);
  }
}

package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemporalPrinterTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

  @ParameterizedTest
  @CsvSource({
    "DATE, '', 2024-02-29, 2024-02-29",
    "DATE, '', +10000-01-01, +10000-01-01",
    "DATE, epochMillis, 1970-01-02, 86400000",
    "DATE, dd.MM.yy, 2024-02-29, 29.02.24",
    "TIMESTAMP, '', 2024-03-01T10:00:00+01:00, 2024-03-01T09:00:00Z",
    "TIMESTAMP, '', 1969-12-31T23:59:59.5Z, 1969-12-31T23:59:59.500Z",
    "TIMESTAMP, epochSeconds, 1970-01-01T00:00:01.25Z, 1.25",
    "TIMESTAMP, epochNanos, 9999-01-01T00:00:00Z, 253370764800000000000",
    "TIMESTAMP, yyyy/MM/dd HH:mm:ss.SSS, 2024-03-01T09:00:00.5Z, 2024/03/01 10:00:00.500",
    "TIMESTAMP_NTZ, '', 2024-03-01T10:00:00.000001, 2024-03-01T10:00:00.000001",
    "TIMESTAMP_NTZ, d MMM yyyy h:mm a, 2024-03-01T22:00:00, 1 Mar 2024 10:00 PM"
  })
  void printsInTheFormat(Scalar type, String format, String iso, String text) {
    assertThat(print(type, format, valueOf(type, iso))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "DATE, yyyy-MM, 2024-02-29",
    "DATE, dd.MM.yy, 1999-12-31",
    "DATE, epochDays, +10000-01-01",
    "TIMESTAMP, yyyy-MM-dd HH:mm, 2024-03-01T09:00:01Z",
    // In Berlin, the second 02:30 of that night.
    "TIMESTAMP, yyyy-MM-dd HH:mm, 2024-10-27T01:30:00Z"
  })
  void refusesWhatTheFormatCannotHold(Scalar type, String format, String iso) {
    assertThat(print(type, format, valueOf(type, iso))).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "epochDays", "epochSeconds", "epochMillis", "epochMicros", "epochNanos"})
  void losesNoMicrosecond(String format) {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      long step = List.of(1L, 1000L, 1_000_000L, IsoTime.MICROS_PER_DAY).get(i % 4);
      long micros = random.nextLong() % 62_000_000_000_000_000L / step * step;
      for (Scalar type : List.of(Scalar.DATE, Scalar.TIMESTAMP, Scalar.TIMESTAMP_NTZ)) {
        long value = type == Scalar.DATE ? micros / IsoTime.MICROS_PER_DAY : micros;
        assertThat(TemporalFormat.of(type, format).parse(print(type, format, value), BERLIN))
            .isEqualTo(value);
      }
    }
  }

  private static long valueOf(Scalar type, String iso) {
    return TemporalFormat.of(type, "").parse(iso, ZoneOffset.UTC);
  }

  private static String print(Scalar type, String format, long value) {
    TemporalPrinter printer =
        new TemporalPrinter(type, FieldRules.NONE.with(FieldRule.FORMAT, format), BERLIN);
    byte[] bytes = new byte[NumberPrinter.ROOM];
    int end = printer.tryPrint(value, bytes, 0);
    return end == TemporalPrinter.NO_SHORTCUT
        ? printer.print(value)
        : new String(bytes, 0, end, US_ASCII);
  }
}

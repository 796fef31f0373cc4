package dev.jsonsample.internal;

import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TemporalParser;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.DateFormatter$;
import org.apache.spark.sql.catalyst.util.LegacyDateFormats;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.sql.catalyst.util.TimestampFormatter$;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * CSV applies {@code timestampFormat} and its kin without Spark, whose formatters are the oracle.
 */
class OptionPatternTest {
  private static final ZoneId ZONE = ZoneId.of("America/New_York");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyy-MM-dd HH:mm:ss.SSS",
        "yyyy-MM-dd HH:mm:ss,SSSSSSSSS",
        "yyyy-MM-dd'T'HH:mm:ss[.SSSSSS][XXX]",
        "yyyy-MM-dd HH:mm:ss Z",
        "yyyy-MM-dd HH:mm VV",
        "yyyy-MM-dd HH:mm z",
        "yyyyMMddHHmmss",
        "d/M/yy h:mm a",
        "dd.MM.yyyy hh:mm",
        "dd.MM.yyyy KK:mm",
        "dd.MM.yyyy kk:mm",
        "d MMMM y G",
        "dd-MMM-yy",
        "yyyy-DDD",
        "yyyy-MM",
        "yyyy",
        "MM/dd",
        "MMM",
        "DDD",
        "HH:mm:ss",
        "yyyy-MM-dd HH"
      })
  void readsAsSparkDoes(String pattern) throws Exception {
    var legacy = LegacyDateFormats.FAST_DATE_FORMAT();
    DateFormatter dates = DateFormatter$.MODULE$.apply(pattern, Locale.US, legacy, true);
    TimestampFormatter times = TimestampFormatter$.MODULE$.apply(pattern, ZONE, legacy, true);
    Random random = new Random(pattern.hashCode());
    for (int i = 0; i < 60; i++) {
      String text = nearly(pattern, random);

      assertThat(ours(Scalar.DATE, pattern, text))
          .as(text)
          .isEqualTo(sparks(() -> (long) dates.parse(text)));
      assertThat(ours(Scalar.TIMESTAMP, pattern, text))
          .as(text)
          .isEqualTo(sparks(() -> times.parse(text)));
      assertThat(ours(Scalar.TIMESTAMP_NTZ, pattern, text))
          .as(text)
          .isEqualTo(sparks(() -> times.parseWithoutTimeZone(text, false)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"yyyy-mm-dd", "mm:ss", "yyyy-MM-dd'T", "dd"})
  void aPatternThatCannotBeUsedIsRefusedByName(String pattern) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ours(Scalar.TIMESTAMP, pattern, ""))
        .withMessageContainingAll("`timestampFormat`", pattern);
  }

  /** A time in the pattern, half the time with one character dropped or changed. */
  private static String nearly(String pattern, Random random) {
    Instant time = Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
    ZoneId zone = random.nextBoolean() ? ZONE : ZoneId.of("Asia/Tokyo");
    StringBuilder text =
        new StringBuilder(
            DateTimeFormatter.ofPattern(pattern, Locale.US).format(time.atZone(zone)));
    if (random.nextBoolean()) {
      int at = random.nextBoolean() ? text.length() - 1 : random.nextInt(text.length());
      text.replace(at, at + 1, random.nextBoolean() ? "" : String.valueOf(random.nextInt(10)));
    }
    return text.toString();
  }

  private static long ours(Scalar type, String pattern, String text) {
    return TemporalParser.of(type, FieldRules.NONE, ZONE, pattern).parse(text);
  }

  private static long sparks(Callable<Long> parse) throws Exception {
    try {
      return parse.call();
    } catch (Exception e) {
      if (e instanceof DateTimeException || e instanceof SparkThrowable) {
        return MISFIT;
      }
      throw e;
    }
  }
}

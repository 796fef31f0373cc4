package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The formatter is the oracle: the shortcut gives its value, or none. */
class PatternScannerTest {
  private static final ZoneId ZONE = ZoneId.of("America/New_York");
  private static final String NOISE = "0123456789001231-+:. /ZzTAPMam\r";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "dd.MM.yyyy",
        "M/d/yy",
        "yyyyMMdd",
        "ddMMMyyyy",
        "dd-MMM-yy",
        "yyyy年M月d日",
        "M/d/yyyy H:m",
        "MMM d, yyyy h:mm:ss a",
        "yyMMddhhmma",
        "yyyyMMddHHmmssSSS",
        "yyyy-MM-dd HH:mm:ss.SSSSSSSSS",
        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
        "HH:mm 'on' dd/MM/yyyy XX",
        "dd/MMM/yyyy:HH:mm:ss Z"
      })
  void readsWhatAUsualPatternPrints(String pattern) {
    Random random = new Random(8601);
    DateTimeFormatter printer =
        DateTimeFormatter.ofPattern(
            pattern.isEmpty() ? "yyyy-MM-dd'T'HH:mm:ssXXX" : pattern, Locale.US);
    for (Scalar type : List.of(Scalar.DATE, Scalar.TIMESTAMP, Scalar.TIMESTAMP_NTZ)) {
      for (boolean isOption : List.of(false, true)) {
        FieldRules rules =
            isOption
                ? FieldRules.NONE
                : FieldRules.NONE.with(FieldRule.FORMAT, pattern).with(FieldRule.FIRST_YEAR, 1950);
        TemporalParser parser = TemporalParser.of(type, rules, ZONE, pattern);
        TemporalFormat format =
            isOption ? TemporalFormat.ofOption(type, pattern) : TemporalFormat.of(type, rules);
        for (int i = 0; i < 150; i++) {
          Instant instant = Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
          String text =
              printer.format(
                  instant.atOffset(ZoneOffset.ofTotalSeconds(1800 * (random.nextInt(9) - 4))));
          assertThat(shortcut(parser, text)).as(text).isEqualTo(format.parse(text, ZONE));

          for (int j = 0; j < 4; j++) {
            String damaged = damage(text, random);
            long value = shortcut(parser, damaged);
            if (value != MISFIT) {
              assertThat(value).as(damaged).isEqualTo(format.parse(damaged, ZONE));
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yyyy-MM",
        "yyyyMd",
        "yyyy-MM-dd[ HH:mm]",
        "yyyy-MM-dd hh:mm",
        "yyyy-MM-dd yyyy",
        "EEE dd.MM.yyyy",
        "yyyy'0'MM-dd",
        "dd.MM.yyyy G",
        "MMMM d yyyy",
        "yyyy-MM-dd HH:mm VV",
        "XXX yyyy-MM-dd HH:mm"
      })
  void leavesOtherPatternsToTheFormatter(String pattern) {
    assertThat(TemporalFormat.of(Scalar.TIMESTAMP, pattern).newScanner()).isNull();
  }

  /** Digits follow the range, as they may in a buffer. */
  private static long shortcut(TemporalParser parser, String text) {
    return parser.parseUsual((text + "77777777").getBytes(UTF_8), 0, text.getBytes(UTF_8).length);
  }

  /** Adds, drops or replaces one character. */
  private static String damage(String text, Random random) {
    int at = random.nextInt(text.length());
    String added = random.nextInt(4) == 0 ? "" : "" + NOISE.charAt(random.nextInt(NOISE.length()));
    return text.substring(0, at) + added + text.substring(random.nextInt(4) == 0 ? at : at + 1);
  }
}

package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;

import dev.jsonsample.internal.core.schema.Scalar;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Suggests a fix for text that does not fit a date or time, for errors and drift reports. */
public final class TimeAdvice {
  /** Dates that are written as digits alone, and so look like counts. */
  private static final List<String> DIGIT_PATTERNS = List.of("yyyyMMdd", "yyyyMMddHHmmss");

  /** A spreadsheet's serial days of 1982 to 2064. As {@code epochDays} they are 70 years late. */
  private static final Pattern SERIAL_DAY = Pattern.compile("[345]\\d{4}(\\.\\d+)?");

  private TimeAdvice() {}

  /** One sentence of advice. The text is the value as written, without JSON's quotes. */
  public static String of(String text) {
    if (SERIAL_DAY.matcher(text).matches()) {
      return "That looks like a spreadsheet's count of days since 1900: export it as a date, or"
          + " use \"epochDays\" only if it does count from 1970.";
    }
    return formatOf(text)
        .map(
            format ->
                (EpochUnit.named(format) == null
                        ? "That looks like a date with no separators"
                        : "By its size, that looks like a count since 1970")
                    + ": set format = \""
                    + format
                    + "\" in its hint.")
        .orElse(
            "Give its hint the `format` that the data uses: a pattern such as \"dd/MM/yyyy\", or a"
                + " unit such as \"epochMillis\".");
  }

  /** The format that a number is most likely in, if it is a time. Empty for any other text. */
  public static Optional<String> formatOf(String text) {
    if (!TemporalFormat.COUNT.matcher(text).matches()) {
      return Optional.empty();
    }
    return DIGIT_PATTERNS.stream()
        .filter(pattern -> isRecentDate(text, pattern))
        .findFirst()
        .or(() -> EpochUnit.bySize(Double.parseDouble(text)).map(EpochUnit::toString));
  }

  private static boolean isRecentDate(String text, String pattern) {
    return text.length() == pattern.length()
        && (text.startsWith("19") || text.startsWith("20"))
        && TemporalFormat.of(Scalar.TIMESTAMP, pattern).parse(text, ZoneOffset.UTC) != MISFIT;
  }
}

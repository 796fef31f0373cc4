package dev.jsonsample.internal.core.value;

import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.time.temporal.IsoFields.QUARTER_OF_YEAR;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.WeekFields;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code DateTimeFormatter} pattern, with its letters read as Spark reads them. */
final class TimePattern {
  /** Quoted text with any doubled quotes, a run of one letter, or any other character. */
  private static final Pattern TOKEN =
      Pattern.compile("(?:'[^']*')++|([A-Za-z])\\1*+|.", Pattern.DOTALL);

  private final List<String> tokens;

  TimePattern(String pattern) {
    tokens = TOKEN.matcher(pattern).results().map(MatchResult::group).collect(toList());
  }

  boolean hasTwoDigitYear() {
    return tokens.stream().anyMatch(TimePattern::isTwoDigitYear);
  }

  /** The pattern with {@code yy} in place of a lone {@code y}, and likewise for other years. */
  String withTwoDigitYear() {
    return tokens.stream()
        .map(token -> isTwoDigitYear(token + token) ? token + token : token)
        .collect(joining());
  }

  /** Whether the pattern has any of these letters outside quotes. */
  private boolean hasAny(String letters) {
    return tokens.stream().anyMatch(token -> letters.indexOf(token.charAt(0)) >= 0);
  }

  /**
   * A builder that parses the pattern, with two-digit years counted from {@code firstYear}. With
   * {@code sparkDefaults}, a missing year is 1970 and a missing AM or PM is AM.
   *
   * @throws IllegalArgumentException if the pattern is not valid, or if a part of the text would be
   *     parsed and then dropped, as the month is under {@code yyyy-mm-dd}
   */
  DateTimeFormatterBuilder toBuilder(int firstYear, boolean sparkDefaults) {
    checkNothingIsDropped();
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    String previous = "";
    for (String token : tokens) {
      if (previous.startsWith("p")) {
        builder.appendPattern(previous + withPlainYear(token)); // p pads the token after it.
      } else if (isTwoDigitYear(token)) {
        builder.appendValueReduced(yearField(token), 2, 2, firstYear);
      } else if (token.startsWith("S") && !previous.matches("[A-Za-z]+")) {
        // SSS takes .5 too. Straight after a number, as in ssSSS, only its width marks its start.
        builder.appendFraction(NANO_OF_SECOND, 1, token.length(), false);
      } else if (!token.startsWith("p")) {
        builder.appendPattern(withPlainYear(token));
      }
      previous = token;
    }
    if (sparkDefaults && !hasAny("yuY")) {
      builder.parseDefaulting(YEAR, LocalDate.EPOCH.getYear());
    }
    if (sparkDefaults && hasAny("hK") && !hasAny("aBHk")) {
      builder.parseDefaulting(AMPM_OF_DAY, 0);
    }
    return builder;
  }

  /** A shortcut for what {@link #toBuilder} parses, or null if the pattern has none. */
  @Nullable PatternScanner toScanner(int firstYear) {
    return PatternScanner.of(tokens, firstYear);
  }

  /** A pattern such as {@code yyyy-MM} stands for the first day of its period. */
  static LocalDate dateOf(TemporalAccessor parsed) {
    LocalDate date = parsed.query(TemporalQueries.localDate());
    if (date != null) {
      return date;
    }
    LocalDate first = LocalDate.of(parsed.get(YEAR), 1, 1);
    for (TemporalField part : List.of(QUARTER_OF_YEAR, MONTH_OF_YEAR, DAY_OF_MONTH)) {
      if (parsed.isSupported(part)) {
        first = first.with(part, parsed.getLong(part));
      }
    }
    return first;
  }

  /**
   * A strict parser wants an era beside {@code y}. With none, it gets the plain year, {@code u}.
   */
  private String withPlainYear(String token) {
    return token.startsWith("y") && !hasAny("G") ? token.replace('y', 'u') : token;
  }

  private TemporalField yearField(String token) {
    if (token.equals("YY")) {
      return WeekFields.of(Locale.US).weekBasedYear();
    }
    return withPlainYear(token).equals("yy") ? YEAR_OF_ERA : YEAR;
  }

  private static boolean isTwoDigitYear(String token) {
    return token.equals("yy") || token.equals("uu") || token.equals("YY");
  }

  private void checkNothingIsDropped() {
    require("m", "HhKk", "m is the minute and needs an hour; the month is M");
    require("d", "ML", "d is the day of the month and needs the month, M");
    require("s", "m", "s is the second and needs the minute, m");
    require("a", "HhKk", "a is AM or PM and needs an hour, h");
    require("Y", "w", "Y is the year of a numbered week; the year is y");
    require("w", "Y", "w is the week and needs the week's year, Y");
    require("wWF", "Eec", "a week needs the day of the week, e");
  }

  private void require(String anyOf, String oneOf, String reason) {
    if (hasAny(anyOf) && !hasAny(oneOf)) {
      throw new IllegalArgumentException(reason);
    }
  }
}

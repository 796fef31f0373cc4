package dev.jsonsample.internal.core.stats;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.NameWords;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.core.value.TemporalParser;
import dev.jsonsample.internal.core.value.TimeAdvice;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A type and a format that inference never gives, but that a value suggests, such as DATE in {@code
 * d.M.yyyy}. It is only ever advice. Not thread-safe.
 */
public final class FormatGuess {
  private static final List<String> DATES =
      List.of(
          "yyyy/M/d",
          "M/d/yyyy",
          "d/M/yyyy",
          "d.M.yyyy",
          "M-d-yyyy",
          "d-M-yyyy",
          "M/d/yy",
          "d/M/yy",
          "d-MMM-yyyy",
          "d-MMM-yy",
          "d MMM yyyy",
          "MMM d yyyy",
          "MMM d, yyyy",
          "MMMM d, yyyy");

  private static final List<String> TIMES = List.of(" H:mm", " H:mm:ss", " h:mm a", " h:mm:ss a");

  /** As mail and HTTP, Ruby, and web servers' logs write a time. */
  private static final List<String> ZONED_TIMES =
      List.of(
          "EEE, d MMM yyyy HH:mm:ss Z",
          "EEE, d MMM yyyy HH:mm:ss zzz",
          "EEE MMM dd HH:mm:ss Z yyyy",
          "dd/MMM/yyyy:HH:mm:ss Z");

  private static final int MAX_TIME_LENGTH = 40;
  private static final Pattern NOT_SEPARATOR = Pattern.compile("\\w+|(?<= )[+-]");

  /** The patterns by their separators, which spares trying each on all text. */
  private static final Map<String, Map<String, Scalar>> PATTERNS = patternsBySeparators();

  /** A count since 1970 of the years 2001 to 2033, in any unit from seconds down. */
  private static final Pattern RECENT_COUNT = Pattern.compile("1\\d{9}(\\d{3}){0,3}(\\.\\d+)?");

  /** An id can have the size of such a count, so the key must speak of time. */
  private static final Pattern TIME_KEY =
      Pattern.compile(
          "(^|_)(AT|TS|DT|ON|TIME|TIMESTAMP|DATE|DATETIME|EPOCH|CREATED|UPDATED|MODIFIED|EXPIRES"
              + "|START|END)(_|$)");

  /** With no leading zero, which a number would lose, and few enough digits to be exact. */
  private static final Pattern INTEGER = Pattern.compile("-?(0|[1-9]\\d{0,17})");

  private static final Pattern FRACTION = Pattern.compile("-?(0|[1-9]\\d{0,14})(\\.\\d+)?");

  public final Scalar type;

  /** Empty for a number, and for ISO-8601. */
  public final String format;

  private final Predicate<String> fits;

  private FormatGuess(Scalar type, String format, Predicate<String> fits) {
    this.type = type;
    this.format = format;
    this.fits = fits;
  }

  /** What the text of a value suggests, likeliest first. The key is that of its field. */
  static List<FormatGuess> of(String text, String key) {
    List<FormatGuess> guesses = new ArrayList<>();
    if (TIME_KEY.matcher(NameWords.of(key).upperSnake()).find() && isRecentCount(text)) {
      String unit = TimeAdvice.formatOf(text).orElseThrow();
      guesses.add(
          new FormatGuess(
              Scalar.TIMESTAMP,
              unit,
              other ->
                  isRecentCount(other) && TimeAdvice.formatOf(other).equals(Optional.of(unit))));
    }
    guesses.addAll(patternsOf(text));
    if (text.indexOf('-') == "yyyy".length()) {
      Stream.of(Scalar.DATE, Scalar.TIMESTAMP_NTZ, Scalar.TIMESTAMP)
          .forEach(type -> guesses.add(time(type, "")));
    }
    guesses.add(new FormatGuess(Scalar.BIGINT, "", INTEGER.asMatchPredicate()));
    guesses.add(new FormatGuess(Scalar.DOUBLE, "", FRACTION.asMatchPredicate()));
    guesses.removeIf(guess -> !guess.fits(text));
    return guesses;
  }

  /** The usual patterns of dates and times, other than ISO-8601, that the text fits. */
  public static List<FormatGuess> patternsOf(String text) {
    List<FormatGuess> guesses = new ArrayList<>();
    if (text.length() <= MAX_TIME_LENGTH && text.chars().anyMatch(Character::isDigit)) {
      PATTERNS
          .getOrDefault(separatorsOf(text), Map.of())
          .forEach((pattern, type) -> guesses.add(time(type, pattern)));
      TimeAdvice.formatOf(text)
          .filter(format -> EpochUnit.named(format) == null)
          .map(digits -> time(digits.contains("H") ? Scalar.TIMESTAMP_NTZ : Scalar.DATE, digits))
          .ifPresent(guesses::add);
    }
    guesses.removeIf(guess -> !guess.fits(text));
    return guesses;
  }

  /** Whether the text has the size of a count since 1970 that gives a recent time. */
  public static boolean isRecentCount(String text) {
    return RECENT_COUNT.matcher(text).matches();
  }

  boolean fits(String text) {
    return fits.test(text);
  }

  private static FormatGuess time(Scalar type, String format) {
    FieldRules rules = FieldRules.NONE.with(FieldRule.FORMAT, format);
    TemporalParser parser = TemporalParser.of(type, rules, ZoneOffset.UTC, "");
    return new FormatGuess(type, format, text -> parser.parse(text) != TemporalFormat.MISFIT);
  }

  private static Map<String, Map<String, Scalar>> patternsBySeparators() {
    Map<String, Map<String, Scalar>> patterns = new HashMap<>();
    BiConsumer<String, Scalar> add =
        (pattern, type) ->
            patterns
                .computeIfAbsent(separatorsOf(pattern), unused -> new LinkedHashMap<>())
                .put(pattern, type);
    for (String date : DATES) {
      add.accept(date, Scalar.DATE);
      TIMES.forEach(time -> add.accept(date + time, Scalar.TIMESTAMP_NTZ));
    }
    ZONED_TIMES.forEach(time -> add.accept(time, Scalar.TIMESTAMP));
    return patterns;
  }

  private static String separatorsOf(String text) {
    return NOT_SEPARATOR.matcher(text).replaceAll("");
  }
}

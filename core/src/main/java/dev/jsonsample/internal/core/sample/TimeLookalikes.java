package dev.jsonsample.internal.core.sample;

import dev.jsonsample.internal.core.drift.Placeholders;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.stats.FormatGuess;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.TemporalPrinter;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes up dates and times in the format of a value or of a field. */
final class TimeLookalikes {
  private static final Pattern ISO =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d(?:([Tt ]\\d\\d:\\d\\d(?::\\d\\d)?)([.,]\\d+)?(.*))?");

  /** What may follow an ISO time: an offset or its name, and a region. */
  private static final Pattern ZONE =
      Pattern.compile(" ?([Zz]|UTC|GMT|[+-][\\d:]{2,8})?(\\[[\\w/+-]+])?");

  private static final Pattern TIME_OF_DAY = Pattern.compile("[0-2]\\d(:[0-5]\\d){1,2}");
  private static final Pattern TWO_DIGITS = Pattern.compile("\\d\\d");
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final int USUAL_YEARS = 30;

  /** A pattern's letter {@code z} prints this zone as HTTP does. */
  private static final ZoneId GMT = ZoneId.of("GMT");

  private TimeLookalikes() {}

  /** Nothing if the text is not in ISO-8601 or in a usual pattern. */
  static Optional<Lookalike> of(String model) {
    Matcher iso = ISO.matcher(model);
    if (iso.matches() && ZONE.matcher(Objects.toString(iso.group(3), "")).matches()) {
      return Optional.of((random, extra) -> iso(iso, random, extra));
    }
    if (TIME_OF_DAY.matcher(model).matches()) {
      return Optional.of((random, extra) -> timeOfDay(model, random));
    }
    return FormatGuess.patternsOf(model).stream().findFirst().map(TimeLookalikes::inPattern);
  }

  /** For a date or time whose hint gives a format. */
  static Lookalike inFormatOf(SchemaNode node) {
    return (random, extra) -> {
      LocalDate day = LocalDate.ofYearDay(year(random, extra), random.nextInt(1, 366));
      // A two-digit year must lie in the field's own century.
      LocalDate inRange =
          node.rules().has(FieldRule.FIRST_YEAR)
              ? day.withYear(node.rules().get(FieldRule.FIRST_YEAR) + random.nextInt(100))
              : day;
      boolean isDay =
          node.type() == Scalar.DATE || EpochUnit.named(node.format()) == EpochUnit.DAYS;
      long seconds = isDay ? 0 : random.nextLong(TimeUnit.DAYS.toSeconds(1));
      return Placeholders.timeFor(node, inRange.atStartOfDay().plusSeconds(seconds));
    };
  }

  /** From 2001 on, as a count since 1970 then has its present number of digits. */
  static int year(SplittableRandom random, int extra) {
    return 2001 + random.nextInt(USUAL_YEARS * (1 + Math.min(extra * extra, 200)));
  }

  /** The offset becomes that of UTC, since it tells where the data is from. */
  private static String iso(Matcher model, SplittableRandom random, int extra) {
    String date = LocalDate.ofYearDay(year(random, extra), random.nextInt(1, 366)).toString();
    if (model.group(1) == null) {
      return date;
    }
    return date
        + timeOfDay(model.group(1), random)
        + DIGIT
            .matcher(Objects.toString(model.group(2), ""))
            .replaceAll(unused -> "" + random.nextInt(10))
        + model.group(3).replaceAll("\\d", "0").replace('-', '+').replaceAll("\\[.*", "[UTC]");
  }

  /** Each part is from 10 to 23, which suits an hour, a minute and a second. */
  private static String timeOfDay(String model, SplittableRandom random) {
    return TWO_DIGITS.matcher(model).replaceAll(unused -> "" + random.nextInt(10, 24));
  }

  /**
   * One value cannot show whether its day comes before its month, nor whether they are padded. So
   * they and the hour are from 10 to 12, which fits every such pattern.
   */
  private static Lookalike inPattern(FormatGuess guess) {
    FieldRules rules = FieldRules.NONE.with(FieldRule.FORMAT, guess.format);
    TemporalPrinter printer = new TemporalPrinter(guess.type, rules, GMT);
    return (random, extra) -> {
      LocalDateTime time =
          LocalDate.of(year(random, extra), random.nextInt(10, 13), random.nextInt(10, 13))
              .atTime(random.nextInt(10, 13), random.nextInt(60), random.nextInt(60));
      return printer.textAt(TimeUnit.SECONDS.toMicros(time.toEpochSecond(ZoneOffset.UTC)));
    };
  }
}

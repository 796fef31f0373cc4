package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;
import static java.time.temporal.ChronoField.HOUR_OF_AMPM;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Excerpt;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Defines what text fits a DATE, TIMESTAMP or TIMESTAMP_NTZ, and its value in Spark's terms: days
 * or microseconds since 1970. The format is ISO-8601, a pattern, or an {@link EpochUnit}.
 * Immutable.
 */
public final class TemporalFormat {
  /** What {@link #parse} returns for text that is not in the format. */
  public static final long MISFIT = Long.MIN_VALUE;

  /** BigQuery and Rails write this in place of {@code Z}. */
  static final String UTC_SUFFIX = " UTC";

  /** The bounds keep hostile digits and exponents from making a huge BigDecimal. */
  static final Pattern COUNT = Pattern.compile("-?\\d{1,21}(\\.\\d{1,20})?([eE][+-]?\\d{1,2})?");

  private static final DateTimeFormatter ISO =
      strict(
          new DateTimeFormatterBuilder()
              .parseCaseInsensitive()
              .append(DateTimeFormatter.ISO_LOCAL_DATE)
              .appendPattern("[['T'][ ]")
              .append(DateTimeFormatter.ISO_LOCAL_TIME)
              .appendPattern("[[ ]")
              .parseLenient()
              .appendOffset("+HH", "Z")
              .appendPattern("]['['VV']']]"));

  private final Scalar type;
  private final String format;
  private final int firstYear;
  private final @Nullable EpochUnit unit;
  private final DateTimeFormatter formatter;

  /** Whether text may have a time for a DATE, or a zone for a TIMESTAMP_NTZ, which is dropped. */
  private final boolean dropsExcess;

  private TemporalFormat(Scalar type, String format, int firstYear, boolean isOption) {
    this.type = type;
    this.format = format;
    this.firstYear = firstYear;
    this.unit = EpochUnit.named(format);
    boolean isPattern = unit == null && !format.isEmpty();
    this.formatter =
        isPattern ? strict(new TimePattern(format).toBuilder(firstYear, isOption)) : ISO;
    this.dropsExcess = isPattern && (!isOption || type == Scalar.DATE);
  }

  /**
   * The format that a field's rules give to a temporal type. With none, it is ISO-8601.
   *
   * @throws IllegalArgumentException if the format is no valid pattern
   */
  public static TemporalFormat of(Scalar type, FieldRules rules) {
    return new TemporalFormat(
        type, rules.get(FieldRule.FORMAT), rules.get(FieldRule.FIRST_YEAR), false);
  }

  /** The same for a field with no other rule than this format. */
  public static TemporalFormat of(Scalar type, String format) {
    return of(type, FieldRules.NONE.with(FieldRule.FORMAT, format));
  }

  /**
   * The format that a reader option such as {@code timestampFormat} gives. It follows Spark where a
   * hint's would not: a missing year is 1970, a 12-hour clock with no AM or PM is AM, and a
   * TIMESTAMP_NTZ takes no zone.
   *
   * @throws IllegalArgumentException if the format is no valid pattern
   */
  public static TemporalFormat ofOption(Scalar type, String format) {
    try {
      return new TemporalFormat(type, format, FieldRules.NONE.get(FieldRule.FIRST_YEAR), true);
    } catch (IllegalArgumentException invalid) {
      throw new IllegalArgumentException(
          String.format(
              "`%s` cannot be %s: %s.",
              TimeSettings.optionFor(type), Excerpt.of(format), invalid.getMessage()),
          invalid);
    }
  }

  /** Whether the format is a pattern with a two-digit year, to which {@code firstYear} applies. */
  public static boolean hasTwoDigitYear(String format) {
    return new TimePattern(format).hasTwoDigitYear();
  }

  /**
   * The format that takes only the two-digit years among what this one takes as written, as {@code
   * y} takes 91 for the year 91. Null if the format has no such letter.
   */
  public static @Nullable TemporalFormat twoDigitYearsOf(Scalar type, String format) {
    String narrowed = new TimePattern(format).withTwoDigitYear();
    return narrowed.equals(format) || EpochUnit.named(format) != null ? null : of(type, narrowed);
  }

  /** The temporal type that this ISO-8601 text shows, or null if it is other text. */
  public static @Nullable Scalar isoType(String text) {
    if (text.length() < "2000-01-01".length() || text.charAt(4) != '-') {
      return null;
    }
    try {
      TemporalAccessor parsed = ISO.parse(text);
      if (parsed.query(TemporalQueries.localTime()) == null) {
        return Scalar.DATE;
      }
      return parsed.query(TemporalQueries.zone()) == null ? Scalar.TIMESTAMP_NTZ : Scalar.TIMESTAMP;
    } catch (DateTimeException notIso) {
      return null;
    }
  }

  Scalar type() {
    return type;
  }

  /** Whether values are counts since 1970, which JSON may write with or without quotes. */
  boolean isEpoch() {
    return unit != null;
  }

  /** A new shortcut for the pattern, or null if the format is no pattern that has one. */
  @Nullable PatternScanner newScanner() {
    return isIso() || isEpoch() ? null : new TimePattern(format).toScanner(firstYear);
  }

  boolean dropsExcess() {
    return dropsExcess;
  }

  public boolean isIso() {
    return format.isEmpty();
  }

  /**
   * The value of the text, or {@link #MISFIT}. A TIMESTAMP whose text names no zone is taken to be
   * in {@code zone}. ISO text that says more than the type can hold (a time for a DATE, a zone for
   * a TIMESTAMP_NTZ) is a misfit.
   */
  public long parse(String text, ZoneId zone) {
    try {
      if (unit != null) {
        return COUNT.matcher(text).matches()
            ? fromMicros(unit.toMicros(new BigDecimal(text)))
            : MISFIT;
      }
      boolean suffixed = isIso() && text.endsWith(UTC_SUFFIX);
      String standard =
          suffixed ? text.substring(0, text.length() - UTC_SUFFIX.length()) + 'Z' : text;
      return convert(formatter.parse(standard), zone);
    } catch (DateTimeException | ArithmeticException misfit) {
      return MISFIT;
    }
  }

  /**
   * Whether ISO-8601 text can fit this format and mean another time, as under {@code yyyy-dd-MM}.
   */
  public boolean misreadsIso() {
    // No two parts are equal, and each is valid in the place of any other.
    String iso = type == Scalar.DATE ? "2001-02-03" : "2001-02-03 04:05:06";
    long value = parse(iso, ZoneOffset.UTC);
    return value != MISFIT && value != of(type, FieldRules.NONE).parse(iso, ZoneOffset.UTC);
  }

  /** The value of a whole count. It is {@link #MISFIT} if the format is no epoch unit. */
  long fromCount(long count) {
    return unit == null ? MISFIT : fromMicros(unit.toMicros(count));
  }

  private long fromMicros(long micros) {
    return type == Scalar.DATE && micros != MISFIT ? Math.floorDiv(micros, MICROS_PER_DAY) : micros;
  }

  private long convert(TemporalAccessor parsed, ZoneId defaultZone) {
    LocalDate date = TimePattern.dateOf(parsed);
    LocalTime time = parsed.query(TemporalQueries.localTime());
    ZoneId zone = parsed.query(TemporalQueries.zone());
    if (type == Scalar.DATE) {
      return !dropsExcess && time != null ? MISFIT : Math.toIntExact(date.toEpochDay());
    }
    if (time == null && parsed.isSupported(HOUR_OF_AMPM)) {
      return MISFIT; // A 12-hour clock with no AM or PM.
    }
    LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
    if (type == Scalar.TIMESTAMP_NTZ) {
      return !dropsExcess && zone != null ? MISFIT : micros(local.toInstant(ZoneOffset.UTC));
    }
    ZoneOffset offset = parsed.query(TemporalQueries.offset());
    return micros(
        offset != null
            ? local.toInstant(offset)
            : ZonedDateTime.of(local, zone == null ? defaultZone : zone).toInstant());
  }

  private static long micros(Instant instant) {
    return Math.addExact(
        Math.multiplyExact(instant.getEpochSecond(), MICROS_PER_SECOND), instant.getNano() / 1000);
  }

  private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
    return builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
  }

  /** The type and its format, as an error message names what it expected. */
  @Override
  public String toString() {
    return type + " (" + (isIso() ? "ISO-8601" : format) + ")";
  }
}

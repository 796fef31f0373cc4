package dev.jsonsample.internal.core.value;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.IsoFields.QUARTER_OF_YEAR;

import dev.jsonsample.internal.core.schema.Scalar;
import java.math.BigDecimal;
import java.math.RoundingMode;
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
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text of a DATE, TIMESTAMP or TIMESTAMP_NTZ into Spark's own representation: days or
 * microseconds since 1970. The format is ISO-8601, a pattern, or a count since the epoch.
 */
public final class TemporalFormat {
  public static final String EPOCH_SECONDS = "epochSeconds";
  public static final String EPOCH_MILLIS = "epochMillis";

  /** What {@link #parse} returns for text that is not in the format. */
  public static final long MISFIT = Long.MIN_VALUE;

  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;

  /** The bounds keep hostile digits and exponents from making a huge BigDecimal. */
  private static final Pattern COUNT =
      Pattern.compile("-?\\d{1,20}(\\.\\d{1,20})?([eE][+-]?\\d{1,2})?");

  /** As seconds, this is in the year 5138; as milliseconds, in 1973. */
  private static final double IMPLAUSIBLE_SECONDS = 1e11;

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
  private final @Nullable DateTimeFormatter formatter;

  private TemporalFormat(Scalar type, String format, @Nullable DateTimeFormatter formatter) {
    this.type = type;
    this.format = format;
    this.formatter = formatter;
  }

  /**
   * The given format of a temporal type, or ISO-8601 if it is empty.
   *
   * @throws IllegalArgumentException if the format is no valid pattern
   */
  public static TemporalFormat of(Scalar type, String format) {
    if (format.equals(EPOCH_SECONDS) || format.equals(EPOCH_MILLIS)) {
      return new TemporalFormat(type, format, null);
    }
    if (format.isEmpty()) {
      return new TemporalFormat(type, format, ISO);
    }
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    builder.appendPattern(PatternLetters.forStrictParsing(format));
    return new TemporalFormat(type, format, strict(builder));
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

  /** Whether values are counts since the epoch, which JSON may write with or without quotes. */
  public boolean isEpoch() {
    return formatter == null;
  }

  public boolean isIso() {
    return format.isEmpty();
  }

  /** The microseconds in one unit of an epoch format. */
  public long microsPerUnit() {
    return format.equals(EPOCH_MILLIS) ? MICROS_PER_SECOND / 1000 : MICROS_PER_SECOND;
  }

  /** Whether the text is a count that this format would take for seconds, ages from now. */
  public boolean isPlainlyMillis(String text) {
    return (isIso() || format.equals(EPOCH_SECONDS))
        && COUNT.matcher(text).matches()
        && Math.abs(Double.parseDouble(text)) >= IMPLAUSIBLE_SECONDS;
  }

  /**
   * The value of the text, or {@link #MISFIT}. A TIMESTAMP whose text names no zone is taken to be
   * in {@code zone}. ISO text that says more than the type can hold (a time for a DATE, a zone for
   * a TIMESTAMP_NTZ) is a misfit.
   */
  public long parse(String text, ZoneId zone) {
    try {
      return formatter == null ? parseCount(text) : convert(formatter.parse(text), zone);
    } catch (DateTimeException | ArithmeticException misfit) {
      return MISFIT;
    }
  }

  private long parseCount(String text) {
    if (!COUNT.matcher(text).matches()) {
      return MISFIT;
    }
    long micros =
        new BigDecimal(text)
            .multiply(BigDecimal.valueOf(microsPerUnit()))
            .setScale(0, RoundingMode.FLOOR)
            .longValueExact();
    return type == Scalar.DATE ? Math.floorDiv(micros, MICROS_PER_DAY) : micros;
  }

  private long convert(TemporalAccessor parsed, ZoneId defaultZone) {
    LocalDate date = dateOf(parsed);
    LocalTime time = parsed.query(TemporalQueries.localTime());
    ZoneId zone = parsed.query(TemporalQueries.zone());
    if (type == Scalar.DATE) {
      return isIso() && time != null ? MISFIT : Math.toIntExact(date.toEpochDay());
    }
    if (time == null && parsed.isSupported(HOUR_OF_AMPM)) {
      return MISFIT; // A 12-hour clock with no AM or PM.
    }
    LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
    if (type == Scalar.TIMESTAMP_NTZ) {
      return isIso() && zone != null ? MISFIT : micros(local.toInstant(ZoneOffset.UTC));
    }
    ZoneOffset offset = parsed.query(TemporalQueries.offset());
    return micros(
        offset != null
            ? local.toInstant(offset)
            : ZonedDateTime.of(local, zone == null ? defaultZone : zone).toInstant());
  }

  /** A pattern such as {@code yyyy-MM} stands for the first day of its period. */
  private static LocalDate dateOf(TemporalAccessor parsed) {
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

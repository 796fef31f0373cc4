package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;
import static dev.jsonsample.internal.core.value.TemporalFormat.MISFIT;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The units of a time that is written as a count since 1970-01-01T00:00Z, such as {@code
 * epochMillis}, coarsest first. A count fits if it gives a year from 1 to 9999. Anything finer than
 * a microsecond is cut off, towards the past.
 */
public enum EpochUnit {
  DAYS("epochDays", MICROS_PER_DAY, 1, 1e5),
  SECONDS("epochSeconds", MICROS_PER_SECOND, 1, 1e11),
  MILLIS("epochMillis", 1000, 1, 1e14),
  MICROS("epochMicros", 1, 1, 1e17),
  NANOS("epochNanos", 1, 1000, 1e20);

  private final String format;

  /** One unit is {@code multiplier / divisor} microseconds. */
  private final long multiplier;

  private final long divisor;

  /**
   * A larger count is more likely in the next finer unit. The limit is the year 5138, or 1973 if
   * read in that finer unit. For days, it is the year 2243.
   */
  private final double plausibleLimit;

  /** The counts that fit, after division by the divisor: from the first up to before the second. */
  private final long min;

  private final long limit;

  EpochUnit(String format, long multiplier, long divisor, double plausibleLimit) {
    this.format = format;
    this.multiplier = multiplier;
    this.divisor = divisor;
    this.plausibleLimit = plausibleLimit;
    this.min = startOfYear(1) / multiplier;
    this.limit = startOfYear(10_000) / multiplier;
  }

  /** The unit that a {@code format} names, or null if it is a pattern or empty. */
  public static @Nullable EpochUnit named(String format) {
    return Stream.of(values()).filter(unit -> unit.format.equals(format)).findAny().orElse(null);
  }

  /** The coarsest unit in which the count is a plausible time. */
  static Optional<EpochUnit> bySize(double count) {
    return Stream.of(values()).filter(unit -> unit.isPlausible(count)).findFirst();
  }

  boolean isPlausible(double count) {
    return Math.abs(count) < plausibleLimit;
  }

  /** The microseconds since 1970, or MISFIT. */
  long toMicros(long count) {
    long scaled = divisor == 1 ? count : Math.floorDiv(count, divisor);
    return scaled >= min && scaled < limit ? scaled * multiplier : MISFIT;
  }

  /**
   * The same for a count of any size, with or without a fraction.
   *
   * @throws ArithmeticException if the microseconds are beyond a long
   */
  long toMicros(BigDecimal count) {
    BigDecimal micros =
        count
            .multiply(BigDecimal.valueOf(multiplier))
            .divide(BigDecimal.valueOf(divisor), 0, RoundingMode.FLOOR);
    return MICROS.toMicros(micros.longValueExact());
  }

  /** The count at a time in microseconds, or MISFIT if it is not whole or is beyond a long. */
  long wholeCountAt(long micros) {
    long count = micros / multiplier * divisor;
    return toMicros(count) == micros ? count : MISFIT;
  }

  /**
   * The count at any time. Twelve places tell apart the microseconds of a day. It is rounded up,
   * because reading rounds down.
   */
  BigDecimal countAt(long micros) {
    return BigDecimal.valueOf(micros)
        .multiply(BigDecimal.valueOf(divisor))
        .divide(BigDecimal.valueOf(multiplier), 12, RoundingMode.CEILING)
        .stripTrailingZeros();
  }

  private static long startOfYear(int year) {
    return LocalDate.of(year, 1, 1).toEpochDay() * MICROS_PER_DAY;
  }

  /** The name of the unit as a {@code format}. */
  @Override
  public String toString() {
    return format;
  }
}

package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;
import static dev.jsonsample.internal.core.value.NumberPrinter.printPadded;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Prints the values of one DATE, TIMESTAMP or TIMESTAMP_NTZ field in its format, for JSON and CSV
 * alike. Values are days or microseconds since 1970. It prints only text that {@link
 * TemporalFormat} reads back as the same value. Immutable.
 */
public final class TemporalPrinter {
  /** What {@link #tryPrint} returns if it has no shortcut for the value. */
  public static final int NO_SHORTCUT = -1;

  private final Scalar type;
  private final TemporalFormat format;
  private final @Nullable EpochUnit unit;
  private final DateTimeFormatter formatter;
  private final ZoneId zone;

  /**
   * The zone is that of a TIMESTAMP under a pattern. ISO-8601 is always in UTC.
   *
   * @throws IllegalArgumentException if the rules have no valid format
   */
  public TemporalPrinter(Scalar type, FieldRules rules, ZoneId zone) {
    String pattern = rules.get(FieldRule.FORMAT);
    this.type = type;
    this.format = TemporalFormat.of(type, rules);
    this.unit = EpochUnit.named(pattern);
    boolean isPattern = unit == null && !format.isIso();
    this.formatter = isPattern ? DateTimeFormatter.ofPattern(pattern, Locale.US) : isoOf(type);
    this.zone = isPattern && type == Scalar.TIMESTAMP ? zone : ZoneOffset.UTC;
  }

  private static DateTimeFormatter isoOf(Scalar type) {
    if (type == Scalar.DATE) {
      return DateTimeFormatter.ISO_LOCAL_DATE;
    }
    return type == Scalar.TIMESTAMP
        ? DateTimeFormatter.ISO_INSTANT
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME;
  }

  /** Whether the text is a number: a count since 1970. */
  public boolean isEpoch() {
    return unit != null;
  }

  /** The text, or null if the format cannot hold the value, as {@code HH:mm} has no seconds. */
  public @Nullable String print(long value) {
    try {
      String text = textAt(type == Scalar.DATE ? Math.multiplyExact(value, MICROS_PER_DAY) : value);
      return format.parse(text, zone) == value ? text : null;
    } catch (DateTimeException | ArithmeticException beyondTheFormat) {
      return null;
    }
  }

  /** The value in ISO-8601, for a message. */
  public String describe(long value) {
    return type == Scalar.DATE
        ? LocalDate.ofEpochDay(value).toString()
        : isoOf(type).format(Instant.EPOCH.plus(value, ChronoUnit.MICROS).atZone(ZoneOffset.UTC));
  }

  /** A time in microseconds, without the check that its text reads back. */
  public String textAt(long micros) {
    return unit == null
        ? formatter.format(Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atZone(zone))
        : unit.countAt(micros).toPlainString();
  }

  /**
   * A shortcut for ISO-8601 and whole counts in the years 1 to 9999. It writes as {@link
   * NumberPrinter} does, and its text needs no escapes. If it returns {@link #NO_SHORTCUT}, call
   * {@link #print}.
   */
  public int tryPrint(long value, byte[] to, int at) {
    long micros = (type == Scalar.DATE ? EpochUnit.DAYS : EpochUnit.MICROS).toMicros(value);
    if (micros == TemporalFormat.MISFIT) {
      return NO_SHORTCUT;
    }
    if (unit == null) {
      return format.isIso() ? printIso(micros, to, at) : NO_SHORTCUT;
    }
    long count = unit.wholeCountAt(micros);
    return count == TemporalFormat.MISFIT ? NO_SHORTCUT : NumberPrinter.printLong(count, to, at);
  }

  private int printIso(long micros, byte[] to, int at) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(micros, MICROS_PER_DAY));
    int end = printPadded(date.getYear(), 4, to, at);
    end = printPart('-', date.getMonthValue(), 2, to, end);
    end = printPart('-', date.getDayOfMonth(), 2, to, end);
    if (type == Scalar.DATE) {
      return end;
    }
    int second = (int) (Math.floorMod(micros, MICROS_PER_DAY) / MICROS_PER_SECOND);
    end = printPart('T', second / 3600, 2, to, end);
    end = printPart(':', second / 60 % 60, 2, to, end);
    end = printPart(':', second % 60, 2, to, end);
    int fraction = (int) Math.floorMod(micros, MICROS_PER_SECOND);
    if (fraction != 0) {
      end = printPart('.', fraction, 6, to, end) - (fraction % 1000 == 0 ? 3 : 0);
    }
    to[end] = 'Z';
    return type == Scalar.TIMESTAMP ? end + 1 : end;
  }

  private static int printPart(char separator, int value, int width, byte[] to, int at) {
    to[at] = (byte) separator;
    return printPadded(value, width, to, at + 1);
  }

  /** The type and its format, as an error message names them. */
  @Override
  public String toString() {
    return format.toString();
  }
}

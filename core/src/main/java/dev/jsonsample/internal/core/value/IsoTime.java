package dev.jsonsample.internal.core.value;

import java.time.Month;
import java.time.Year;

/**
 * Scans the usual spellings of ISO-8601 with no allocation: {@code 2024-03-01}, then perhaps {@code
 * T10:00:00} (or a space for the T), a fraction, and {@code Z}, {@code +02:00} or {@code +0200}. It
 * is a shortcut, so text that it refuses may still be valid. One instance is reused.
 */
public final class IsoTime {
  public static final long MICROS_PER_SECOND = 1_000_000;
  public static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;

  private static final int DATE_LENGTH = "2024-03-01".length();
  private static final int TIME_LENGTH = "T10:00:00".length();
  private static final int MAX_FRACTION_DIGITS = 9;
  private static final int MAX_OFFSET_HOURS = 17;

  /** The days from 0000-03-01 to 1970-01-01. */
  private static final int DAYS_BEFORE_EPOCH = 719_468;

  private long localMicros;
  private long offsetMicros;
  private boolean hasTime;
  private boolean hasOffset;

  /** Whether all of the range is such a text. It must be followed by padding that may be read. */
  public boolean scan(byte[] bytes, int start, int end) {
    hasTime = end - start > DATE_LENGTH;
    hasOffset = false;
    return end - start >= DATE_LENGTH
        && scanDate(bytes, start)
        && (!hasTime || scanTime(bytes, start + DATE_LENGTH, end));
  }

  /** The date and time as written, in microseconds since 1970-01-01T00:00. */
  public long localMicros() {
    return localMicros;
  }

  public boolean hasTime() {
    return hasTime;
  }

  public boolean hasOffset() {
    return hasOffset;
  }

  /** The instant, if the text has an offset. */
  public long utcMicros() {
    return localMicros - offsetMicros;
  }

  private boolean scanDate(byte[] bytes, int at) {
    int century = twoDigits(bytes, at, 99);
    int yearOfCentury = twoDigits(bytes, at + 2, 99);
    int year = century * 100 + yearOfCentury;
    int month = twoDigits(bytes, at + 5, 12);
    int day = twoDigits(bytes, at + 8, 31);
    if ((century | yearOfCentury | (year - 1) | (month - 1) | (day - 1)) < 0
        || bytes[at + 4] != '-'
        || bytes[at + 7] != '-'
        || (day > 28 && day > Month.of(month).length(Year.isLeap(year)))) {
      return false;
    }
    localMicros = epochDay(year, month, day) * MICROS_PER_DAY;
    return true;
  }

  /** With years that start in March, the leap day is last, and five months always have 153 days. */
  private static int epochDay(int year, int month, int day) {
    int years = month < 3 ? year - 1 : year;
    int months = month < 3 ? month + 9 : month - 3;
    int leapDays = years / 4 - years / 100 + years / 400;
    return years * 365 + leapDays + (153 * months + 2) / 5 + day - 1 - DAYS_BEFORE_EPOCH;
  }

  private boolean scanTime(byte[] bytes, int separator, int end) {
    int hour = twoDigits(bytes, separator + 1, 23);
    int minute = twoDigits(bytes, separator + 4, 59);
    int second = twoDigits(bytes, separator + 7, 59);
    int at = separator + TIME_LENGTH;
    if (at > end
        || (hour | minute | second) < 0
        || (bytes[separator] != 'T' && bytes[separator] != ' ')
        || bytes[separator + 3] != ':'
        || bytes[separator + 6] != ':') {
      return false;
    }
    localMicros += (hour * 3600L + minute * 60L + second) * MICROS_PER_SECOND;
    if (at + 1 < end && bytes[at] == '.' && isDigit(bytes[at + 1])) {
      at = scanFraction(bytes, at + 1, Math.min(end, at + 1 + MAX_FRACTION_DIGITS));
    }
    return at == end || scanOffset(bytes, at, end - at);
  }

  private int scanFraction(byte[] bytes, int from, int end) {
    int at = from;
    for (int unit = 100_000; at < end && isDigit(bytes[at]); unit /= 10) {
      localMicros += (long) unit * (bytes[at++] - '0');
    }
    return at;
  }

  private boolean scanOffset(byte[] bytes, int at, int length) {
    hasOffset = true;
    if (length == 1) {
      offsetMicros = 0;
      return bytes[at] == 'Z';
    }
    if (length != "+0200".length() && (length != "+02:00".length() || bytes[at + 3] != ':')) {
      return false;
    }
    int hours = twoDigits(bytes, at + 1, MAX_OFFSET_HOURS);
    int minutes = twoDigits(bytes, at + length - 2, 59);
    long magnitude = (hours * 3600L + minutes * 60L) * MICROS_PER_SECOND;
    offsetMicros = bytes[at] == '-' ? -magnitude : magnitude;
    return (hours | minutes) >= 0 && (bytes[at] == '+' || bytes[at] == '-');
  }

  /** Their value, or -1 if they are not digits or exceed the maximum. */
  private static int twoDigits(byte[] bytes, int at, int maximum) {
    int value = (bytes[at] - '0') * 10 + bytes[at + 1] - '0';
    return isDigit(bytes[at]) && isDigit(bytes[at + 1]) && value <= maximum ? value : -1;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}

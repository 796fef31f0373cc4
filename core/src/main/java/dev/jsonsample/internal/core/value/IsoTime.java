package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jsonsample.internal.core.text.Swar;
import java.time.Month;
import java.time.Year;

/**
 * Scans the usual spellings of ISO-8601 with no allocation: {@code 2024-03-01}, then perhaps {@code
 * T10:00:00} (or a space for the T), a fraction, and {@code Z}, {@code +02:00} or {@code +0200}. It
 * is a shortcut, so text that it refuses may still be valid. One instance is reused, and also holds
 * what a {@link PatternScanner} finds.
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

  // A date without its century and a time are each one word: three pairs of digits.
  private static final long DATE = Swar.get("00-00-00".getBytes(US_ASCII), 0);
  private static final long TIME = Swar.get("00:00:00".getBytes(US_ASCII), 0);

  /** Where they have their separators. */
  private static final long SEPARATORS = 0xFF0000FF0000L;

  private int epochDay;
  private long localMicros;
  private long offsetMicros;
  private boolean hasTime;
  private boolean hasOffset;

  /** Whether all of the range is such a text. It must be followed by padding that may be read. */
  public boolean scan(byte[] bytes, int start, int end) {
    return end - start >= DATE_LENGTH
        && scanDate(bytes, start)
        && (end - start == DATE_LENGTH || scanTime(bytes, start + DATE_LENGTH, end));
  }

  /** The date and time as written, in microseconds since 1970-01-01T00:00. */
  public long localMicros() {
    return localMicros;
  }

  /** The date as written, in days since 1970. */
  int epochDay() {
    return epochDay;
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
    long pairs = threePairs(Swar.get(bytes, at + 2), DATE);
    return (century | pairs) >= 0
        && setDate(century * 100 + pair(pairs, 0), pair(pairs, 1), pair(pairs, 2));
  }

  /**
   * The values of a word's three pairs of digits, each in the byte of its first digit, or -1 if the
   * word is not like the template. XOR makes each digit its value, and each separator zero.
   */
  private static long threePairs(long word, long template) {
    long values = word ^ template;
    long notDigits = (values | (values + (0x80 - 10) * Swar.EACH_BYTE)) & Swar.FLAGS;
    return (notDigits | (values & SEPARATORS)) == 0 ? values * 10 + (values >>> 8) : -1;
  }

  private static int pair(long pairs, int index) {
    return (int) (pairs >>> (24 * index)) & 0xFF;
  }

  /** Sets this to the start of a day, and returns whether there is one in the years 1 to 9999. */
  boolean setDate(int year, int month, int day) {
    if (((year - 1) | (9999 - year) | (month - 1) | (12 - month) | (day - 1)) < 0
        || (day > 28 && day > Month.of(month).length(Year.isLeap(year)))) {
      return false;
    }
    epochDay = epochDay(year, month, day);
    localMicros = epochDay * MICROS_PER_DAY;
    hasTime = false;
    hasOffset = false;
    return true;
  }

  /** Adds a time of day, none of whose parts is negative, and returns whether it is one. */
  boolean addTime(int hour, int minute, int second, int micros) {
    hasTime = true;
    localMicros += (hour * 3600 + minute * 60 + second) * MICROS_PER_SECOND + micros;
    return hour < 24 && minute < 60 && second < 60;
  }

  /** With years that start in March, the leap day is last, and five months always have 153 days. */
  private static int epochDay(int year, int month, int day) {
    int years = month < 3 ? year - 1 : year;
    int months = month < 3 ? month + 9 : month - 3;
    int leapDays = years / 4 - years / 100 + years / 400;
    return years * 365 + leapDays + (153 * months + 2) / 5 + day - 1 - DAYS_BEFORE_EPOCH;
  }

  private boolean scanTime(byte[] bytes, int separator, int end) {
    int at = separator + TIME_LENGTH;
    if (at > end || (bytes[separator] != 'T' && bytes[separator] != ' ')) {
      return false;
    }
    long pairs = threePairs(Swar.get(bytes, separator + 1), TIME);
    if (pairs < 0 || !addTime(pair(pairs, 0), pair(pairs, 1), pair(pairs, 2), 0)) {
      return false;
    }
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

  /**
   * Whether the bytes are {@code Z}, {@code +02:00} or {@code +0200}. If so, this has the offset.
   */
  boolean scanOffset(byte[] bytes, int at, int length) {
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

package dev.jsonsample.internal.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Scans text in a usual pattern, such as {@code dd.MM.yyyy} or {@code M/d/yy h:mm a}, with no
 * allocation. It is a shortcut for the formatter of {@link TimePattern}, so text that it refuses
 * may still be valid. One instance is reused.
 */
final class PatternScanner {
  private static final Pattern NUMBER = Pattern.compile("yyyy|yy|([MdHhms])\\1?|S{1,9}");
  private static final Pattern WORD = Pattern.compile("MMM|a");
  private static final Pattern OFFSET = Pattern.compile("XXX?|Z{1,3}");

  /** Text in quotes, or a character that is not reserved. A digit would extend a number. */
  private static final Pattern LITERAL = Pattern.compile("'[^'\\d]+'|[^A-Za-z\\d'\\[\\]{}#]");

  private static final String LETTER_ORDER = "yMdHhamsSXZ";

  /** The letters, in that order, of a pattern with a date and perhaps a time, each part once. */
  private static final Pattern COMPLETE = Pattern.compile("yMd((H|ha)m(sS?)?[XZ]?)?");

  /** The spaces let the last name be read as a whole word. */
  private static final byte[] MONTH_NAMES =
      "janfebmaraprmayjunjulaugsepoctnovdec     ".getBytes(UTF_8);

  private static final int NANO_DIGITS = 9;
  private static final int REFUSED = Integer.MAX_VALUE;

  private final PatternStep[] steps;
  private final int firstYear;
  private final boolean hasClockHour;

  /** By letter: what the text gave for it. It stays zero for a letter that the pattern lacks. */
  private final int[] values = new int['z' + 1];

  private PatternScanner(PatternStep[] steps, int firstYear, boolean hasClockHour) {
    this.steps = steps;
    this.firstYear = firstYear;
    this.hasClockHour = hasClockHour;
  }

  /** The scanner for the tokens of a valid pattern, or null if the pattern is not a usual one. */
  static @Nullable PatternScanner of(List<String> tokens, int firstYear) {
    PatternStep[] steps = new PatternStep[tokens.size()];
    for (int i = 0; i < steps.length; i++) {
      String token = tokens.get(i);
      String before = i == 0 ? "" : tokens.get(i - 1);
      String after = i == steps.length - 1 ? "" : tokens.get(i + 1);
      if (is(NUMBER, token)) {
        // SSS takes fewer digits too, unless it follows a letter.
        boolean varies = token.startsWith("S") ? is(LITERAL, before) : token.length() == 1;
        if (varies && (is(NUMBER, before) || is(NUMBER, after))) {
          return null; // Only the formatter knows how such numbers share their digits.
        }
        int most = varies && !token.startsWith("S") ? 2 : token.length();
        steps[i] = new PatternStep(token, varies ? 1 : most, most);
      } else if (is(LITERAL, token) || is(WORD, token) || (is(OFFSET, token) && after.isEmpty())) {
        steps[i] = new PatternStep(token, 0, 0);
      } else {
        return null;
      }
    }
    String letters =
        tokens.stream()
            .filter(token -> !is(LITERAL, token))
            .map(token -> token.substring(0, 1))
            .sorted(Comparator.comparingInt(LETTER_ORDER::indexOf))
            .collect(Collectors.joining());
    return is(COMPLETE, letters)
        ? new PatternScanner(steps, firstYear, letters.contains("h"))
        : null;
  }

  private static boolean is(Pattern kind, String token) {
    return kind.matcher(token).matches();
  }

  /**
   * Whether all of the range is such a text. If so, {@code time} holds it. The range must be
   * followed by padding that may be read.
   */
  boolean scan(byte[] bytes, int start, int end, IsoTime time) {
    int at = start;
    for (PatternStep step : steps) {
      if (at >= end) {
        return false;
      }
      if (step.mostDigits > 0) {
        at = scanNumber(step, bytes, at, end);
      } else if (step.letter == 'X' || step.letter == 'Z') {
        return set(time)
            && isSpelledAs(step.token, end - at)
            && time.scanOffset(bytes, at, end - at);
      } else {
        at = scanText(step, bytes, at, end);
      }
    }
    return at == end && set(time);
  }

  private int scanNumber(PatternStep step, byte[] bytes, int from, int end) {
    int value = 0;
    int at = from;
    for (int last = Math.min(end, from + step.mostDigits); at < last; at++) {
      int digit = Swar.getByte(bytes, at) - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      value = 10 * value + digit;
    }
    if (step.letter == 'S') {
      value *= (int) Digits.powerOfTen(NANO_DIGITS - (at - from));
    } else if (step.letter == 'y' && step.mostDigits == 2) {
      value = firstYear + Math.floorMod(value - firstYear, 100);
    }
    values[step.letter] = value;
    return at - from < step.leastDigits ? REFUSED : at;
  }

  private int scanText(PatternStep step, byte[] bytes, int from, int end) {
    // One bit makes a letter lower case, and makes a letter of no other byte.
    int lower = (int) Swar.get(bytes, from) | 0x202020;
    if (step.letter == 'M') {
      values['M'] = monthNamed(lower);
      return from + "jan".length();
    }
    if (step.letter == 'a') {
      values['a'] = (byte) lower == 'p' ? 12 : 0;
      return (char) lower == ('a' | ('m' << 8)) || (char) lower == ('p' | ('m' << 8))
          ? from + 2
          : REFUSED;
    }
    int at = from;
    for (byte expected : step.literal) {
      if (at == end || bytes[at++] != expected) {
        return REFUSED;
      }
    }
    return at;
  }

  /** The month whose name the lowest three bytes are, or 0. */
  private static int monthNamed(int lower) {
    for (int month = 1; month <= 12; month++) {
      if (((lower ^ (int) Swar.get(MONTH_NAMES, 3L * (month - 1))) & 0xFFFFFF) == 0) {
        return month;
      }
    }
    return 0;
  }

  /** {@code XXX} has a colon, and the others have none. Either X also takes {@code Z} for UTC. */
  private static boolean isSpelledAs(String token, int length) {
    return length == (token.equals("XXX") ? "+02:00" : "+0200").length()
        || (length == 1 && token.startsWith("X"));
  }

  private boolean set(IsoTime time) {
    int clockHour = values['h'];
    if (hasClockHour && (clockHour < 1 || clockHour > 12)) {
      return false;
    }
    int hour = hasClockHour ? clockHour % 12 + values['a'] : values['H'];
    return time.setDate(values['y'], values['M'], values['d'])
        && time.addTime(hour, values['m'], values['s'], values['S'] / 1000);
  }

  /** One token of the pattern. Only a number has digits. */
  private static final class PatternStep {
    final String token;
    final char letter;
    final int leastDigits;
    final int mostDigits;
    final byte[] literal;

    PatternStep(String token, int leastDigits, int mostDigits) {
      this.token = token;
      this.letter = token.charAt(0);
      this.leastDigits = leastDigits;
      this.mostDigits = mostDigits;
      this.literal = token.replace("'", "").getBytes(UTF_8);
    }
  }
}

package dev.jsonsample.internal.core.text;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shortens users' data for messages and reports, to one line that is harmless to a terminal. */
public final class Excerpt {
  private static final int DEFAULT_LENGTH = 60;

  /** Control and formatting characters, and Unicode's own line breaks. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private Excerpt() {}

  /** The start of the text, printable and in double quotes. */
  public static String of(String text) {
    return '"' + printable(shorten(text)) + '"';
  }

  /** The start of the text, with an ellipsis if there is more. */
  public static String shorten(String text) {
    return shorten(text, DEFAULT_LENGTH);
  }

  /** At most so many characters of the text, with an ellipsis if there is more. */
  public static String shorten(String text, int maxCodePoints) {
    return text.codePoints().skip(maxCodePoints).findAny().isEmpty()
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxCodePoints)) + "...";
  }

  /** The text with each unprintable character as the escape that Java and JSON both read. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(escape(match.group())));
  }

  private static String escape(String character) {
    int known = "\t\n\r".indexOf(character);
    if (known >= 0) {
      return "\\" + "tnr".charAt(known);
    }
    StringBuilder escapes = new StringBuilder();
    character.chars().forEach(unit -> escapes.append(String.format(Locale.ROOT, "\\u%04x", unit)));
    return escapes.toString();
  }
}

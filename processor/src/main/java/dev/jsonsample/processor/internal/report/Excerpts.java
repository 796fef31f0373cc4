package dev.jsonsample.processor.internal.report;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Users' text as a diagnostic shows it: short, on one line, and harmless to a terminal. */
public final class Excerpts {
  private static final int MAX_LENGTH = 60;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private Excerpts() {}

  /** The start of a text, with an ellipsis if there is more. */
  public static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= MAX_LENGTH
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_LENGTH)) + "...";
  }

  /** The start of a text, in double quotes. */
  public static String quoted(String text) {
    return '"' + shortened(text) + '"';
  }

  /** A path as it is written between the quotes of a hint. */
  public static String inJavaLiteral(FieldPath path) {
    return path.toString().replace("\\", "\\\\").replace("\"", "\\\"");
  }

  static String onOneLine(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(control -> Matcher.quoteReplacement(escape(control.group().charAt(0))));
  }

  /** Java source cannot spell a line end as a Unicode escape. */
  private static String escape(char control) {
    return switch (control) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default -> String.format(Locale.ROOT, "\\u%04x", (int) control);
    };
  }
}

package dev.jsonsample.internal.core.text;

import java.util.Locale;

/** Writes text as a JSON string. */
public final class JsonText {
  private static final String SHORT_ESCAPED = "\"\\\b\f\n\r\t";
  private static final String SHORT_ESCAPES = "\"\\bfnrt";

  private JsonText() {}

  /** The text in double quotes, with only what JSON requires escaped. */
  public static String quote(String text) {
    StringBuilder json = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (needsEscape(c)) {
        json.append(escape(c));
      } else {
        json.append(c);
      }
    }
    return json.append('"').toString();
  }

  /** Whether a JSON string cannot hold the character, or the byte of UTF-8, as it is. */
  public static boolean needsEscape(int c) {
    return (c >= 0 && c < ' ') || c == '"' || c == '\\';
  }

  /** The escape of a character that needs one. */
  public static String escape(int c) {
    int known = SHORT_ESCAPED.indexOf(c);
    return known >= 0
        ? "\\" + SHORT_ESCAPES.charAt(known)
        : String.format(Locale.ROOT, "\\u%04X", c);
  }
}

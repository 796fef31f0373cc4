package dev.jsonsample.internal.rules.csv;

/** Quotes a user's text in a message: short, and on one line. */
public final class Excerpt {
  private static final int MAX_CODE_POINTS = 80;

  private Excerpt() {}

  public static String of(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints().limit(MAX_CODE_POINTS).forEach(c -> quoted.append(visible(c)));
    boolean cut = text.codePointCount(0, text.length()) > MAX_CODE_POINTS;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  private static String visible(int c) {
    int known = "\t\n\r".indexOf(c);
    if (known >= 0) {
      return "\\" + "tnr".charAt(known);
    }
    return Character.isISOControl(c) ? String.format("\\u%04x", c) : Character.toString(c);
  }
}

package dev.jsonsample.internal.core.schema;

import dev.jsonsample.internal.core.text.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * The two ways to write a number. In either, digits may be grouped in threes by the other style's
 * decimal mark, by a space of any width, or by an apostrophe.
 */
public enum NumberStyle {
  POINT("1,234.5", '.', ','),
  COMMA("1.234,5", ',', '.');

  private static final String SHARED_GROUP_MARKS = " \u00a0\u202f\u2009'\u2019";
  private static final char TYPOGRAPHIC_MINUS = '\u2212';

  private final String example;
  private final char decimalMark;
  private final char groupMark;

  NumberStyle(String example, char decimalMark, char groupMark) {
    this.example = example;
    this.decimalMark = decimalMark;
    this.groupMark = groupMark;
  }

  /**
   * The style that options, hints and metadata name by this example.
   *
   * @throws IllegalArgumentException with a message for the user, if it names none
   */
  public static NumberStyle of(String example) {
    for (NumberStyle style : values()) {
      if (style.example.equals(example)) {
        return style;
      }
    }
    throw new IllegalArgumentException(
        "A number style is \"1,234.5\" or \"1.234,5\", not " + Excerpt.of(example) + ".");
  }

  /** Whether the text is a number in either style. */
  public static boolean isNumber(String text) {
    return POINT.plain(text) != null || COMMA.plain(text) != null;
  }

  /** Whether the styles read the text as two different numbers, as they do {@code 1,234}. */
  public static boolean isAmbiguous(String text) {
    String withPoint = POINT.plain(text);
    String withComma = withPoint == null ? null : COMMA.plain(text);
    return withComma != null && !withComma.equals(withPoint);
  }

  /** Whether spreadsheets that write numbers in this style save CSV with this delimiter. */
  public boolean goesWith(String delimiter) {
    return delimiter.equals(this == POINT ? "," : ";");
  }

  public NumberStyle other() {
    return this == POINT ? COMMA : POINT;
  }

  /** The number as Java writes it, or null if the text is no number in this style. */
  public @Nullable String plain(String text) {
    int length = text.length();
    char sign = length == 0 ? ' ' : text.charAt(0);
    int start = sign == '-' || sign == '+' || sign == TYPOGRAPHIC_MINUS ? 1 : 0;
    int firstGroupEnd = afterDigits(text, start);
    int wholeEnd = afterGroups(text, start, firstGroupEnd);
    boolean hasMark = wholeEnd < length && text.charAt(wholeEnd) == decimalMark;
    int end = hasMark ? afterDigits(text, wholeEnd + 1) : wholeEnd;
    boolean hasDigits = hasMark ? end > wholeEnd + 1 : wholeEnd > start;
    if (!hasDigits || afterExponent(text, end) != length) {
      return null;
    }
    if (wholeEnd == firstGroupEnd && sign != TYPOGRAPHIC_MINUS && (!hasMark || this == POINT)) {
      return text;
    }
    StringBuilder plain = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (i < firstGroupEnd || i >= wholeEnd || isDigit(c)) {
        plain.append(c == decimalMark ? '.' : c == TYPOGRAPHIC_MINUS ? '-' : c);
      }
    }
    return plain.toString();
  }

  /** The end of the groups of three, all with one mark, that follow a first group. */
  private int afterGroups(String text, int start, int firstEnd) {
    if (firstEnd == start
        || firstEnd - start > 3
        || firstEnd == text.length()
        || text.charAt(start) == '0') {
      return firstEnd;
    }
    char mark = text.charAt(firstEnd);
    if (mark == decimalMark || (mark != groupMark && SHARED_GROUP_MARKS.indexOf(mark) < 0)) {
      return firstEnd;
    }
    int end = firstEnd;
    while (end < text.length()
        && text.charAt(end) == mark
        && afterDigits(text, end + 1) == end + 4) {
      end += 4;
    }
    return end;
  }

  private static int afterExponent(String text, int start) {
    if (start + 1 >= text.length() || (text.charAt(start) != 'e' && text.charAt(start) != 'E')) {
      return start;
    }
    char sign = text.charAt(start + 1);
    int digits = sign == '-' || sign == '+' ? start + 2 : start + 1;
    int end = afterDigits(text, digits);
    return end > digits ? end : start;
  }

  private static int afterDigits(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** The example that names the style. */
  @Override
  public String toString() {
    return example;
  }
}

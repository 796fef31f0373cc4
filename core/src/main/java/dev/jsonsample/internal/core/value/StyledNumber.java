package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.schema.NumberStyle.COMMA;
import static dev.jsonsample.internal.core.schema.NumberStyle.POINT;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jsonsample.internal.core.schema.NumberStyle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Parses a number as people write it in CSV: in a {@link NumberStyle}, perhaps with grouped digits.
 * Once scanned, it becomes a value by the same code as a JSON number. One instance is reused.
 */
public final class StyledNumber extends NumberText {
  private static final char TYPOGRAPHIC_MINUS = '\u2212';

  /** A plus before so many digits starts a telephone number more often than a gain. */
  private static final int PHONE_DIGITS = 8;

  private static final int MAX_SHORTCUT_LENGTH = 32;

  private final byte[] ascii = new byte[MAX_SHORTCUT_LENGTH + Long.BYTES];

  /** Whether the text is a number in this style. */
  public static boolean isNumber(String text, NumberStyle style) {
    return plain(text, style) != null;
  }

  /** Whether the text is a number in either style. */
  public static boolean isNumber(String text) {
    return isNumber(text, POINT) || isNumber(text, COMMA);
  }

  /** Whether the styles read the text as two different numbers, as they do {@code 1,234}. */
  public static boolean isAmbiguous(String text) {
    String withPoint = plain(text, POINT);
    String withComma = withPoint == null ? null : plain(text, COMMA);
    return withComma != null && !withComma.equals(withPoint);
  }

  /** Whether all of the text is a number in this style. If so, this object holds it. */
  public boolean scan(String text, NumberStyle style) {
    if (scanSimple(text, style)) {
      return true;
    }
    String plain = plain(text, style);
    return plain != null
        && scan(Arrays.copyOf(plain.getBytes(US_ASCII), plain.length() + Long.BYTES), 0, true);
  }

  /**
   * A shortcut for a range of UTF-8 with no groups. It allocates nothing, and may refuse a valid
   * number. It may read on to the end of the line, and for eight bytes more.
   */
  public boolean scan(byte[] text, int from, int to, NumberStyle style) {
    // If the delimiter is a digit, each cell would scan all the cells after it.
    return !isDigit((char) text[to]) && scan(text, from, true, style.decimalMark()) && end == to;
  }

  /** How many digits follow the decimal mark, if there is no exponent. */
  public long fractionDigits() {
    return -exponent;
  }

  /** Whether it is a code, such as {@code 0042}, whose spelling a number would lose. */
  public boolean isCode() {
    if (bytes[start] == '+') {
      return isInteger() && digitCount >= PHONE_DIGITS;
    }
    return bytes[start] == '0' && isDigit((char) bytes[start + 1]);
  }

  public boolean hasExponent() {
    return end > digitsEnd;
  }

  /**
   * The nearest double. Unlike JSON's, the integer {@code -0} keeps its sign, as in Spark's CSV.
   */
  public double toDouble() {
    return Math.copySign(FloatingPoint.toDouble(this), negative ? -1 : 1);
  }

  public float toFloat() {
    return Math.copySign(FloatingPoint.toFloat(this), negative ? -1f : 1f);
  }

  private boolean scanSimple(String text, NumberStyle style) {
    int length = text.length();
    if (length > MAX_SHORTCUT_LENGTH) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      ascii[i] = (byte) Math.min(text.charAt(i), Byte.MAX_VALUE);
    }
    ascii[length] = 0;
    return scan(ascii, 0, length, style);
  }

  /** The number with a decimal point and no group marks, or null if it is none in this style. */
  private static @Nullable String plain(String text, NumberStyle style) {
    char decimalMark = style.decimalMark();
    int length = text.length();
    char sign = length == 0 ? ' ' : text.charAt(0);
    int start = sign == '-' || sign == '+' || sign == TYPOGRAPHIC_MINUS ? 1 : 0;
    int firstGroupEnd = afterDigits(text, start);
    int wholeEnd = afterGroups(text, start, firstGroupEnd, style);
    boolean hasMark = wholeEnd < length && text.charAt(wholeEnd) == decimalMark;
    int end = hasMark ? afterDigits(text, wholeEnd + 1) : wholeEnd;
    boolean hasDigits = hasMark ? end > wholeEnd + 1 : wholeEnd > start;
    if (!hasDigits || afterExponent(text, end) != length) {
      return null;
    }
    StringBuilder plain = new StringBuilder(length);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (i == start && wholeEnd == start) {
        plain.append('0'); // As in .5
      }
      if (i < firstGroupEnd || i >= wholeEnd || isDigit(c)) {
        plain.append(c == decimalMark ? '.' : c == TYPOGRAPHIC_MINUS ? '-' : c);
      }
    }
    return plain.toString();
  }

  /** The end of the groups of three, all with one mark, that follow a first group. */
  private static int afterGroups(String text, int start, int firstEnd, NumberStyle style) {
    if (firstEnd == start
        || firstEnd - start > 3
        || firstEnd == text.length()
        || text.charAt(start) == '0') {
      return firstEnd;
    }
    char mark = text.charAt(firstEnd);
    if (!style.isGroupMark(mark)) {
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

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}

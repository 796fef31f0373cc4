package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.NumberStyle;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The value of a number that {@link NumberStyle#plain} gave, or null where a type lacks room. */
public final class Numbers {
  private static final Map<String, Double> NON_FINITE =
      Map.of(
          "nan", Double.NaN,
          "inf", Double.POSITIVE_INFINITY,
          "+inf", Double.POSITIVE_INFINITY,
          "-inf", Double.NEGATIVE_INFINITY,
          "infinity", Double.POSITIVE_INFINITY,
          "+infinity", Double.POSITIVE_INFINITY,
          "-infinity", Double.NEGATIVE_INFINITY);

  /** Every power of ten up to this one, and every integer of as many digits, is an exact double. */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  /** BigDecimal takes quadratic time in the digits, and no DECIMAL needs nearly so many. */
  private static final int MAX_DECIMAL_LENGTH = 1000;

  /** A plus before so many digits starts a telephone number sooner than a gain. */
  private static final int PHONE_DIGITS = 8;

  private Numbers() {}

  /** NaN or an infinity, in any letter case; null for other text. */
  public static @Nullable Double nonFinite(String text) {
    return text.length() > "-infinity".length()
        ? null
        : NON_FINITE.get(text.toLowerCase(Locale.ROOT));
  }

  /** Whether the digits are a code, such as {@code 0042}, whose spelling a number would lose. */
  public static boolean isCode(String plain) {
    char first = plain.charAt(0);
    if (first == '+') {
      return plain.length() > PHONE_DIGITS && isInteger(plain);
    }
    return first == '0' && plain.length() > 1 && NumberStyle.isDigit(plain.charAt(1));
  }

  /** Whether the number has neither a fraction nor an exponent. */
  public static boolean isInteger(String plain) {
    return plain.indexOf('.') < 0 && plain.indexOf('e') < 0 && plain.indexOf('E') < 0;
  }

  /** A whole number, which a spreadsheet may write as {@code 12.0}. */
  public static @Nullable Long toLong(String plain) {
    int end = plain.indexOf('.');
    for (int i = end + 1; end >= 0 && i < plain.length(); i++) {
      if (plain.charAt(i) != '0') {
        return null;
      }
    }
    try {
      return Long.parseLong(plain, 0, end < 0 ? plain.length() : end, 10);
    } catch (NumberFormatException exponentOrOverflow) {
      return null;
    }
  }

  /** The nearest double, if that is finite. */
  public static @Nullable Double toDouble(String plain) {
    long digits = 0;
    int count = 0;
    int point = -1;
    for (int i = 0; i < plain.length() && count <= EXACT_DIGITS; i++) {
      char c = plain.charAt(i);
      if (NumberStyle.isDigit(c)) {
        digits = 10 * digits + (c - '0');
        count++;
      } else if (c == '.') {
        point = count;
      } else if (i > 0) {
        count = Integer.MAX_VALUE; // An exponent.
      }
    }
    if (count > EXACT_DIGITS) {
      double value = Double.parseDouble(plain);
      return Double.isFinite(value) ? value : null;
    }
    // One division of two exact doubles is correctly rounded.
    double value = digits / POWERS_OF_TEN[point < 0 ? 0 : count - point];
    return plain.charAt(0) == '-' ? -value : value;
  }

  static @Nullable Float toFloat(String plain) {
    float value = Float.parseFloat(plain);
    return Float.isFinite(value) ? value : null;
  }

  /** The exact value. One that would have to be rounded does not fit. */
  static @Nullable BigDecimal toDecimal(String plain, Decimal type) {
    if (plain.length() > MAX_DECIMAL_LENGTH) {
      return null;
    }
    try {
      BigDecimal exact = new BigDecimal(plain);
      if (Math.abs((long) exact.scale()) > MAX_DECIMAL_LENGTH) {
        return null;
      }
      BigDecimal value = exact.setScale(type.scale(), RoundingMode.DOWN);
      return value.precision() <= type.precision() && value.compareTo(exact) == 0 ? value : null;
    } catch (NumberFormatException hugeExponent) {
      return null;
    }
  }
}

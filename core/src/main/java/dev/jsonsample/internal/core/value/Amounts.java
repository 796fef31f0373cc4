package dev.jsonsample.internal.core.value;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses CSV amounts of money as spreadsheets write them: a number with a currency sign before or
 * after it, as in {@code -$7.00} and {@code 7,00 €}, and in parentheses if it is negative.
 */
public final class Amounts {
  /** A currency symbol, perhaps after its country as in {@code R$}, or a common sign in letters. */
  private static final Pattern CURRENCY = Pattern.compile("[A-Z]{0,2}\\p{Sc}|kr\\.?|zł|Kč|CHF|円|元");

  /** A currency sign stands at one end of the amount, with at most one of these beyond it. */
  private static final Set<String> BEFORE_CURRENCY = Set.of("", "-", "+", "\u2212", "(");

  private static final Set<String> AFTER_CURRENCY = Set.of("", ")");

  /** No amount is longer, which spares long text the search for a sign. */
  private static final int MAX_LENGTH = 64;

  private Amounts() {}

  /** The currency sign of an amount. Empty if the text has none, or is no amount. */
  public static String currencyOf(String text) {
    if (text.length() > MAX_LENGTH || text.chars().noneMatch(Character::isDigit)) {
      return "";
    }
    Matcher sign = CURRENCY.matcher(text);
    return sign.find() && StyledNumber.isNumber(toNumber(text, sign.group())) ? sign.group() : "";
  }

  /**
   * The text without its padding and this currency sign, and with a minus in place of parentheses.
   * If the text is an amount in that currency, or in none, the result is a {@link StyledNumber}.
   */
  public static String toNumber(String text, String currency) {
    String rest = withoutCurrency(strip(text), currency);
    return rest.startsWith("(") && rest.endsWith(")")
        ? '-' + strip(rest.substring(1, rest.length() - 1))
        : rest;
  }

  private static String withoutCurrency(String text, String currency) {
    int at = currency.isEmpty() ? -1 : text.indexOf(currency);
    if (at < 0) {
      return text;
    }
    String before = strip(text.substring(0, at));
    String after = strip(text.substring(at + currency.length()));
    return BEFORE_CURRENCY.contains(before) || AFTER_CURRENCY.contains(after)
        ? before + after
        : text;
  }

  /**
   * Unlike {@code String.strip}, this drops the no-break spaces that many locales put by a sign.
   */
  private static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || Character.isSpaceChar(c);
  }
}

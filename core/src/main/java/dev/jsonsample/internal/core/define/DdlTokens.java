package dev.jsonsample.internal.core.define;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cursor over the words, names, strings and punctuation of a type in Spark DDL. */
final class DdlTokens {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern QUOTED_NAME = Pattern.compile("`((?:[^`]++|``)*+)`");
  private static final Pattern STRING =
      Pattern.compile("'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"", Pattern.DOTALL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

  private final String text;
  private int at;

  DdlTokens(String text) {
    this.text = text;
  }

  /** Takes the symbol if it comes next. */
  boolean accept(char symbol) {
    skipSpace();
    boolean found = at < text.length() && text.charAt(at) == symbol;
    at += found ? 1 : 0;
    return found;
  }

  /** Takes the keyword, in any letter case, if it comes next. */
  boolean accept(String keyword) {
    Matcher word = ahead(WORD);
    boolean found = word.lookingAt() && word.group().equalsIgnoreCase(keyword);
    at = found ? word.end() : at;
    return found;
  }

  void expect(char symbol) {
    if (!accept(symbol)) {
      throw expected("'" + symbol + "'");
    }
  }

  void expectEnd() {
    skipSpace();
    if (at < text.length()) {
      throw expected("nothing more");
    }
  }

  /** The name of a type, in upper case. */
  String typeName() {
    return take(WORD, "a type").toUpperCase(Locale.ROOT);
  }

  String fieldName() {
    if (!ahead(QUOTED_NAME).lookingAt()) {
      return take(WORD, "a field name");
    }
    return unquoted(take(QUOTED_NAME, "a field name")).replace("``", "`");
  }

  int number() {
    return Integer.parseInt(take(NUMBER, "a number"));
  }

  String string() {
    return ESCAPE
        .matcher(unquoted(take(STRING, "a quoted text")))
        .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
  }

  InvalidHintException expected(String what) {
    return new InvalidHintException(
        "expected " + what + " at character " + (at + 1) + " of the type \"" + text + "\"",
        "Write the type in Spark DDL, such as DECIMAL(10,2) or ARRAY<STRUCT<id: INT>>");
  }

  private static String unquoted(String quoted) {
    return quoted.substring(1, quoted.length() - 1);
  }

  private static String unescaped(String escaped) {
    int known = "nrt".indexOf(escaped);
    return known < 0 ? escaped : "\n\r\t".substring(known, known + 1);
  }

  private String take(Pattern token, String description) {
    Matcher matcher = ahead(token);
    if (!matcher.lookingAt()) {
      throw expected(description);
    }
    at = matcher.end();
    return matcher.group();
  }

  private Matcher ahead(Pattern token) {
    skipSpace();
    return token.matcher(text).region(at, text.length());
  }

  private void skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }
}

package dev.jsonsample.processor.internal.java;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns text from samples, hints and JSON Schemas into Javadoc's HTML. It stays text: it cannot end
 * the comment, or add a tag or an element.
 */
final class JavadocText {
  private static final int MAX_CODE_LENGTH = 300;
  private static final int LINE_LENGTH = 88;
  private static final Pattern SAFE_IN_CODE_TAG =
      Pattern.compile("[\\w .,:`<>()\\[\\]$#%+=/'\"|-]*");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");

  /** Code between backticks, as Markdown has it, or else a run of other text. */
  private static final Pattern SPAN = Pattern.compile("(?<!`)`([^`]{1,80})`(?!`)|`+|[^`]+");

  /**
   * HTML's own characters; the end of a comment; the start of a tag; the start of a Unicode escape,
   * which javac reads even in a comment; and all but printable ASCII.
   */
  private static final Pattern SPECIAL =
      Pattern.compile("[&<>]|(?<=\\*)/|(?<!\\w)@|\\\\(?=u)|[^ -~]");

  private JavadocText() {}

  /** Each paragraph of the text, wrapped into lines. */
  static Stream<String> paragraphs(String text) {
    return BLANK_LINE
        .splitAsStream(text)
        .map(paragraph -> withCodeSpans(paragraph).strip())
        .filter(html -> !html.isEmpty())
        .map(JavadocText::wrap);
  }

  /** The text in a code font. Only the end of a very long one is kept. */
  static String code(String text) {
    int length = text.length();
    String cut =
        length <= MAX_CODE_LENGTH ? text : "..." + text.substring(length - MAX_CODE_LENGTH);
    return SAFE_IN_CODE_TAG.matcher(cut).matches()
        ? "{@code " + cut + "}"
        : "<code>" + escape(cut) + "</code>";
  }

  private static String withCodeSpans(String text) {
    return SPAN.matcher(text)
        .replaceAll(
            span -> {
              String code = span.group(1);
              return Matcher.quoteReplacement(
                  code == null || code.isBlank() ? escape(span.group()) : code(code));
            });
  }

  private static String wrap(String html) {
    StringBuilder lines = new StringBuilder();
    int lineStart = 0;
    // A tag stays on one line with its first word.
    for (String word : html.split("(?<!\\{@code) +", -1)) {
      if (lines.length() > lineStart) {
        boolean fits = lines.length() - lineStart + word.length() < LINE_LENGTH;
        lines.append(fits ? ' ' : '\n');
        lineStart = fits ? lineStart : lines.length();
      }
      lines.append(word);
    }
    return lines.toString();
  }

  private static String escape(String text) {
    return SPECIAL.matcher(text).replaceAll(match -> escape(match.group().codePointAt(0)));
  }

  private static String escape(int character) {
    if (Character.isWhitespace(character)) {
      return " ";
    }
    int category = Character.getType(character);
    if (category == Character.CONTROL
        || category == Character.SURROGATE
        || category == Character.UNASSIGNED) {
      return String.format(Locale.ROOT, "U+%04X", character); // HTML has no entity for these.
    }
    return switch (character) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      default -> "&#" + character + ";";
    };
  }
}

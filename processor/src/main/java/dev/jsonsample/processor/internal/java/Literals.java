package dev.jsonsample.processor.internal.java;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a string as a Java expression, within a class file's limit on the size of a constant. */
final class Literals {
  /** A constant holds 65,535 bytes, and a character takes up to three. */
  private static final int MAX_CONSTANT_LENGTH = 20_000;

  private static final int LINE_LENGTH = 88;

  private Literals() {}

  /** One literal, or for a very long text several that are joined at run time. */
  static CodeBlock string(String text) {
    if (text.length() <= MAX_CONSTANT_LENGTH) {
      return quote(text);
    }
    return CodeBlock.of(
        "$T.join(\"\",\n$L)", String.class, CodeBlock.join(cut(text, MAX_CONSTANT_LENGTH), ",\n"));
  }

  /** Like {@link #string}, but over several lines. */
  static CodeBlock wrapped(String text) {
    return text.isEmpty() || text.length() > MAX_CONSTANT_LENGTH
        ? string(text)
        : CodeBlock.join(cut(text, LINE_LENGTH), "\n+ ");
  }

  /** Escapes all other characters, so that the source means the same in any encoding. */
  static String toAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c <= '~') {
        ascii.append(c);
      } else {
        ascii.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    return ascii.toString();
  }

  /** Pieces of at most this length, which end after a comma where one is near. */
  private static List<CodeBlock> cut(String text, int length) {
    List<CodeBlock> pieces = new ArrayList<>();
    int start = 0;
    while (text.length() - start > length) {
      int afterComma = text.substring(start, start + length).lastIndexOf(", ") + ", ".length();
      int end = start + (afterComma > length / 3 ? afterComma : length);
      pieces.add(quote(text.substring(start, end)));
      start = end;
    }
    pieces.add(quote(text.substring(start)));
    return pieces;
  }

  /** JavaPoet's own {@code $S} adds a {@code +} at each line break, and javac recurses on those. */
  private static CodeBlock quote(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ') {
        literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return CodeBlock.of("$L", toAscii(literal.append('"').toString()));
  }
}

package dev.jsonsample.internal.core.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.JsonText;

/** Shortens a JSON value to keep as an example. A scalar stays valid JSON of the same kind. */
final class JsonExamples {
  /** More than an excerpt shows, whatever the characters are. */
  private static final int MAX_BYTES = 256;

  private static final int MAX_NUMBER_LENGTH = 60;

  private JsonExamples() {}

  /** The value from {@code start} to the cursor. */
  static String textOf(Kind kind, JsonCursor in, int start) {
    if (in.bytes()[start] == '"') {
      in.moveTo(start);
      String text = Spans.toString(in, Strings.read(in));
      return JsonText.quote(kind == Kind.TEXT ? Excerpt.shorten(text) : text);
    }
    String text = new String(in.bytes(), start, Math.min(in.position() - start, MAX_BYTES), UTF_8);
    if (kind == Kind.OBJECT || kind == Kind.ARRAY || kind == Kind.TEXT) {
      String excerpt = Excerpt.shorten(text.replaceAll("\\s+", " "));
      return kind == Kind.TEXT ? JsonText.quote(excerpt) : excerpt;
    }
    if (text.length() <= MAX_NUMBER_LENGTH) {
      return text;
    }
    String head = text.substring(0, MAX_NUMBER_LENGTH);
    return kind == Kind.FRACTION ? asFraction(head) : head;
  }

  /** The head may end inside an exponent, or before the point. */
  private static String asFraction(String head) {
    String digits = head.replaceFirst("[eE].*|\\.$", "");
    return digits.contains(".") ? digits : digits + ".0";
  }
}

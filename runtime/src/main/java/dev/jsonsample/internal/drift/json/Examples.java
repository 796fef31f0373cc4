package dev.jsonsample.internal.drift.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.source.files.FileSplit;

/** Cuts examples out of one split. That of a scalar is valid JSON, and of the scalar's kind. */
final class Examples {
  /** More than an example shows, whatever the characters are. */
  private static final int MAX_BYTES = 256;

  private static final int MAX_NUMBER_LENGTH = 60;

  private final String file;
  private final long base;
  private final InputWindow window;

  /** The window must just have been put on the split. */
  Examples(FileSplit split, InputWindow window) {
    this.file = split.name();
    this.base = window.offsetOf(0) < split.start() ? split.start() : 0;
    this.window = window;
  }

  Example at(int index, String text) {
    return new Example(file, base, window.offsetOf(index), text);
  }

  /** The value from {@code start} to the cursor. */
  Example of(Kind kind, JsonCursor in, int start) {
    int end = in.position();
    if (in.bytes()[start] == '"') {
      in.moveTo(start);
      String text = Spans.toString(in, Strings.read(in));
      return at(start, quote(kind == Kind.TEXT ? Example.shorten(text) : text));
    }
    String text = new String(in.bytes(), start, Math.min(end - start, MAX_BYTES), UTF_8);
    if (kind == Kind.OBJECT || kind == Kind.ARRAY || kind == Kind.TEXT) {
      String excerpt = Example.shorten(text.replaceAll("\\s+", " "));
      return at(start, kind == Kind.TEXT ? quote(excerpt) : excerpt);
    }
    if (text.length() <= MAX_NUMBER_LENGTH) {
      return at(start, text);
    }
    String head = text.substring(0, MAX_NUMBER_LENGTH);
    return at(start, kind == Kind.FRACTION ? shortFraction(head) : head);
  }

  /** The head may end inside an exponent, or before the point. */
  private static String shortFraction(String head) {
    String digits = head.replaceFirst("[eE].*|\\.$", "");
    return digits.contains(".") ? digits : digits + ".0";
  }

  static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}

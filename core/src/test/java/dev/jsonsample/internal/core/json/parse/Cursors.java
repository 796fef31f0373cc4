package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Cursors over text, with no more padding than the sentinel invariant asks for. */
public final class Cursors {
  private Cursors() {}

  /** Single quotes stand for double ones. */
  public static JsonCursor over(String json) {
    return pointTo(new JsonCursor(true), json.replace('\'', '"'));
  }

  public static JsonCursor pointTo(JsonCursor in, String json) {
    byte[] text = json.getBytes(UTF_8);
    in.pointTo(Arrays.copyOf(text, text.length + JsonCursor.PADDING), 0, text.length);
    return in;
  }
}

package dev.jsonsample.internal.core.sample;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/**
 * Lists the keys, strings and bare values of valid JSON, inside its records or around them. It
 * looks at no structure, so only one string at a time has to fit in memory.
 */
final class JsonScalars {
  /** No made-up value is as long, even with each of its characters escaped. */
  private static final int MAX_LENGTH = 1024;

  private final Consumer<String> action;
  private final byte[] token = new byte[MAX_LENGTH + JsonCursor.PADDING];
  private final JsonCursor cursor = new JsonCursor(/* lineEndsAreSpace= */ true);
  private long length;
  private boolean inString;
  private boolean afterBackslash;

  private JsonScalars(Consumer<String> action) {
    this.action = action;
  }

  static void forEach(InputStream json, Consumer<String> action) throws IOException {
    JsonScalars scalars = new JsonScalars(action);
    byte[] buffer = new byte[64 << 10];
    for (int count; (count = json.read(buffer)) >= 0; ) {
      for (int i = 0; i < count; i++) {
        scalars.add(buffer[i]);
      }
    }
  }

  private void add(byte next) {
    if (inString) {
      append(next);
      inString = next != '"' || afterBackslash;
      afterBackslash = next == '\\' && !afterBackslash;
    } else if (next <= ' '
        || next == ','
        || next == ':'
        || next == '['
        || next == ']'
        || next == '{'
        || next == '}') {
      endToken();
    } else {
      append(next);
      inString = next == '"';
    }
  }

  private void append(byte next) {
    if (length < MAX_LENGTH) {
      token[(int) length] = next;
    }
    length++;
  }

  private void endToken() {
    if (length > 0 && length <= MAX_LENGTH) {
      int end = (int) length;
      token[end] = 0;
      cursor.pointTo(token, 0, end);
      cursor.startRecord();
      action.accept(
          Spans.toString(cursor, token[0] == '"' ? Strings.read(cursor) : Spans.inInput(0, end)));
    }
    length = 0;
  }
}

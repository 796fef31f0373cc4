package dev.jsonsample.internal.core.json.tree;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.core.text.Location;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The text of a file that holds one JSON value, which it parses into {@link JsonValue}s. */
public final class JsonDocument {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final String name;
  private final byte[] bytes;
  private final int length;

  /** {@code name} is what locations call the file. */
  public JsonDocument(String name, byte[] utf8) {
    int markLength = BYTE_ORDER_MARK.length;
    int start = Arrays.equals(Arrays.copyOf(utf8, markLength), BYTE_ORDER_MARK) ? markLength : 0;
    this.name = name;
    this.bytes = Arrays.copyOfRange(utf8, start, utf8.length + JsonCursor.PADDING);
    this.length = utf8.length - start;
  }

  public String name() {
    return name;
  }

  /**
   * The file's value.
   *
   * @throws SyntaxError at a position that {@link #locate} takes
   */
  public JsonValue parse() {
    JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
    ValueSkipper skipper = new ValueSkipper(in);
    in.pointTo(bytes, 0, length);
    in.peekToken();
    int start = in.position();
    skipper.skip(0); // Checks the syntax, and so bounds the depth to which read recurses.
    in.peekToken();
    if (in.position() < length) {
      throw in.error("the end of the file");
    }
    in.moveTo(start);
    return read(in, skipper, null, "");
  }

  private JsonValue read(
      JsonCursor in, ValueSkipper skipper, @Nullable JsonValue parent, String key) {
    int start = in.position();
    JsonValue value = new JsonValue(this, parent, key, start);
    in.startRecord();
    if (value.isObject() || value.isArray()) {
      char close = value.isObject() ? '}' : ']';
      value.children = new LinkedHashMap<>();
      for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
        String name =
            value.isObject()
                ? Spans.toString(in, Strings.readKey(in))
                : String.valueOf(value.children.size());
        value.children.put(name, read(in, skipper, value, name));
      }
    } else if (value.isString()) {
      value.text = Spans.toString(in, Strings.read(in));
    } else {
      skipper.skip(0);
      value.text = Spans.toString(in, Spans.inInput(start, in.position()));
    }
    return value;
  }

  byte byteAt(int offset) {
    return bytes[offset];
  }

  /** The line and column of a byte. */
  public Location locate(int offset) {
    LineCounter lines = new LineCounter(new ByteArrayInputStream(bytes));
    try {
      return new Location(name, lines.lineAt(offset), lines.column());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.jsonsample.internal.bind;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.spark.CallTarget;
import java.util.Arrays;

/**
 * Turns stored text back into the JSON that it came from. A field that the samples showed only as
 * null is a STRING, which holds any other value as its JSON text, and a string without its quotes.
 * So {@code 42} and {@code [1]} stay as they are, and {@code 007} becomes {@code "007"}.
 *
 * <p>Public for the code that Spark generates.
 */
public final class StoredJson extends CallTarget {
  private static final long serialVersionUID = 1;

  private final String start;

  StoredJson(String key) {
    super(key, "JSON of " + key);
    this.start = "{" + JsonText.quote(key) + ":";
  }

  /** The UTF-8 of a record whose one member is the stored value. */
  public Object record(byte[] stored) {
    String text = new String(stored, UTF_8);
    return (start + (isBareValue(stored) ? text : JsonText.quote(text)) + "}").getBytes(UTF_8);
  }

  /** A string's quotes and a null are never stored as text, so such text was itself a string. */
  private static boolean isBareValue(byte[] text) {
    JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
    in.pointTo(Arrays.copyOf(text, text.length + JsonCursor.PADDING), 0, text.length);
    if (in.peek() == '"' || in.skipNull()) {
      return false;
    }
    try {
      new ValueSkipper(in).skip(0);
      return in.position() == text.length;
    } catch (SyntaxError notJson) {
      return false;
    }
  }
}

package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.JsonText;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rescued column of one row: a JSON object, in UTF-8, from the path of each value that
 * did not fit to that value. Users store this column, so its format must not change.
 */
public final class RescuedText {
  // No path starts with a dollar sign, because such a key would be in back quotes.
  private static final byte[] MALFORMED_KEY = "{\"$malformed\":\"".getBytes(UTF_8);
  private static final byte[] BASE64_KEY = "\",\"$base64\":\"".getBytes(UTF_8);
  private static final byte[] END = "\"}".getBytes(UTF_8);

  /** For each byte, what stands for it in a JSON string. */
  private static final byte[][] ESCAPED = new byte[256][];

  static {
    for (int b = 0; b < ESCAPED.length; b++) {
      ESCAPED[b] =
          JsonText.needsEscape(b) ? JsonText.escape(b).getBytes(UTF_8) : new byte[] {(byte) b};
    }
  }

  private final ByteArrayOutputStream members = new ByteArrayOutputStream();

  /** Adds a JSON value as the input has it. */
  public void addJson(String path, byte[] json) {
    members.write(isEmpty() ? '{' : ',');
    members.writeBytes(JsonText.quote(path).getBytes(UTF_8));
    members.write(':');
    members.writeBytes(json);
  }

  /** Adds a cell's text as a JSON string, or null for a field that is missing. */
  public void addText(String path, @Nullable String text) {
    addJson(path, (text == null ? "null" : JsonText.quote(text)).getBytes(UTF_8));
  }

  public boolean isEmpty() {
    return members.size() == 0;
  }

  /** The object of all that was added, which must be something. The next row starts empty. */
  public byte[] finish() {
    members.write('}');
    byte[] object = members.toByteArray();
    members.reset();
    return object;
  }

  /** The object for malformed input that should be UTF-8. */
  public static byte[] ofMalformed(byte[] input, int start, int end) {
    ByteBuffer bytes = ByteBuffer.wrap(input, start, end - start);
    return Utf8Transcoder.decodes(UTF_8.newDecoder(), bytes)
        ? ofMalformed(bytes, null)
        : ofMalformed(ByteBuffer.wrap(repair(input, start, end)), bytes);
  }

  /**
   * The object for malformed text, given in UTF-8. The text may be as long as a whole file, so the
   * result is measured first and never copied.
   *
   * @param undecodable the original bytes, if they are not valid in their character set
   */
  public static byte[] ofMalformed(ByteBuffer text, @Nullable ByteBuffer undecodable) {
    ByteBuffer base64 = undecodable == null ? null : Base64.getEncoder().encode(undecodable);
    long size = (long) MALFORMED_KEY.length + END.length;
    size += base64 == null ? 0 : BASE64_KEY.length + base64.remaining();
    for (int at = text.position(); at < text.limit(); at++) {
      size += ESCAPED[text.get(at) & 0xFF].length;
    }
    ByteBuffer object = ByteBuffer.allocate(Math.toIntExact(size)).put(MALFORMED_KEY);
    while (text.hasRemaining()) {
      for (byte b : ESCAPED[text.get() & 0xFF]) {
        object.put(b);
      }
    }
    if (base64 != null) {
      object.put(BASE64_KEY).put(base64);
    }
    return object.put(END).array();
  }

  /** The text with U+FFFD for what is not UTF-8. It goes in parts, since strings are large. */
  static byte[] repair(byte[] input, int start, int end) {
    ByteArrayOutputStream text = new ByteArrayOutputStream(end - start + (end - start) / 8);
    for (int from = start, to; from < end; from = to) {
      to = from + Math.min(end - from, 1 << 16);
      while (to < end && (input[to] & 0xC0) == 0x80) {
        to++; // A part must not end inside a character.
      }
      text.writeBytes(new String(input, from, to - from, UTF_8).getBytes(UTF_8));
    }
    return text.toByteArray();
  }
}

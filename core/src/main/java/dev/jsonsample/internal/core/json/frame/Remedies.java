package dev.jsonsample.internal.core.json.frame;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Utf8;
import java.util.regex.Pattern;

/** Suggests a fix for a JSON syntax error, by recognizing common causes in the bytes near it. */
final class Remedies {
  /** A zero byte and a schema's id, then JSON. In UTF-16, a zero byte would follow the bracket. */
  private static final Pattern REGISTRY_PREFIX = Pattern.compile("(?s)\\x00.{4}[{\\[][^\\x00]");

  private static final int BYTES_EXAMINED = 7;

  private Remedies() {}

  /** The cause of the error at an index, and what to do, in whole sentences. */
  static String of(InputWindow window, int at, String expected) {
    byte[] bytes = window.bytes();
    if (at == window.limit() || JsonCursor.isLineEnd(bytes[at])) {
      return "The record may be cut off.";
    }
    String found = new String(bytes, at, BYTES_EXAMINED, ISO_8859_1);
    if (window.offsetOf(at) == 0 && REGISTRY_PREFIX.matcher(found).matches()) {
      return "This looks like the 5-byte prefix that a schema registry puts before a Kafka value."
          + " Cut it off first, with expr(\"substring(value, 6)\").";
    }
    if (found.startsWith("\u001F\u008B")) {
      return window.origin().file() == null
          ? decompress("gzip")
          : "This looks like gzip data, whose file name must end in .gz.";
    }
    if (found.startsWith("(\u00B5/\u00FD")) {
      return decompress("Zstandard");
    }
    if (found.startsWith("BZh")) {
      return decompress("bzip2");
    }
    // UTF-16 and UTF-32 show as a zero byte, or as their byte-order mark.
    if (expected.equals(Utf8.EXPECTED) || bytes[at] == 0 || (bytes[at] & 0xFE) == 0xFE) {
      return window.origin().encodingRemedy();
    }
    if (found.startsWith("//") || found.startsWith("/*") || found.startsWith("#")) {
      return "This looks like a comment, which JSON does not allow. Remove it.";
    }
    if (found.startsWith("```")) {
      return "This looks like a Markdown fence. Remove the lines of back quotes around the JSON.";
    }
    if (found.startsWith("'")) {
      return "JSON does not allow single quotes. Put keys and strings in double quotes.";
    }
    if ((bytes[at] == '}' || bytes[at] == ']') && followsComma(bytes, at)) {
      return "JSON does not allow a trailing comma. Remove it.";
    }
    if (expected.equals(JsonCursor.EXPECTED_KEY) && Character.isLetter(bytes[at])) {
      return "Keys must be double-quoted, as they need not be in JavaScript.";
    }
    return "Correct the data, which must be standard JSON.";
  }

  private static String decompress(String format) {
    return "This looks like " + format + " data. Decompress it first.";
  }

  private static boolean followsComma(byte[] bytes, int at) {
    int before = at - 1;
    while (before >= 0 && Character.isWhitespace(bytes[before])) {
      before--;
    }
    return before >= 0 && bytes[before] == ',';
  }
}

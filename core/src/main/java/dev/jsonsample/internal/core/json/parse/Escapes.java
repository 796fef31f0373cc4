package dev.jsonsample.internal.core.json.parse;

import java.util.Arrays;

/** Decodes the backslash escapes of JSON strings. Each method takes the backslash's position. */
final class Escapes {
  private static final int UNICODE_LENGTH = 6;

  /** By the byte after the backslash: the byte that it stands for, or zero. */
  private static final byte[] SHORT_ESCAPES = new byte[256];

  /** By byte: its value as a hex digit, or -1. */
  private static final byte[] HEX_DIGITS = new byte[256];

  static {
    String letters = "\"\\/bfnrt";
    String meanings = "\"\\/\b\f\n\r\t";
    for (int i = 0; i < letters.length(); i++) {
      SHORT_ESCAPES[letters.charAt(i)] = (byte) meanings.charAt(i);
    }
    Arrays.fill(HEX_DIGITS, (byte) -1);
    for (char digit = '0'; digit <= 'f'; digit++) {
      HEX_DIGITS[digit] = (byte) Character.digit(digit, 16);
    }
  }

  private Escapes() {}

  /** Checks an escape of either kind, and returns the position after it. */
  static int skip(JsonCursor in, int at) {
    if (in.bytes[at + 1] == 'u') {
      return at + lengthOf(codePoint(in, at));
    }
    shortEscape(in.bytes, at);
    return at + 2;
  }

  static byte shortEscape(byte[] bytes, int at) {
    byte meaning = SHORT_ESCAPES[bytes[at + 1] & 0xFF];
    if (meaning == 0) {
      throw new SyntaxError(at + 1, "one of \" \\ / b f n r t u after a backslash");
    }
    return meaning;
  }

  /**
   * The character of a Unicode escape, or of two that are a surrogate pair. UTF-8 cannot hold half
   * a pair, which becomes a question mark, as it does when Java encodes it.
   */
  static int codePoint(JsonCursor in, int at) {
    byte[] bytes = in.bytes;
    char first = codeUnit(bytes, at);
    if (!Character.isSurrogate(first)) {
      return first;
    }
    int next = at + UNICODE_LENGTH;
    if (bytes[next] == '\\' && bytes[next + 1] == 'u') {
      char second = codeUnit(bytes, next);
      if (Character.isSurrogatePair(first, second)) {
        return Character.toCodePoint(first, second);
      }
    }
    in.noteSparkMayDiffer();
    return '?';
  }

  /** How many bytes of input gave this result of {@link #codePoint}. */
  static int lengthOf(int codePoint) {
    return Character.charCount(codePoint) * UNICODE_LENGTH;
  }

  private static char codeUnit(byte[] bytes, int at) {
    int unit =
        HEX_DIGITS[bytes[at + 2] & 0xFF] << 12
            | HEX_DIGITS[bytes[at + 3] & 0xFF] << 8
            | HEX_DIGITS[bytes[at + 4] & 0xFF] << 4
            | HEX_DIGITS[bytes[at + 5] & 0xFF];
    if (unit < 0) {
      throw new SyntaxError(at + 2, "four hex digits in a Unicode escape");
    }
    return (char) unit;
  }
}

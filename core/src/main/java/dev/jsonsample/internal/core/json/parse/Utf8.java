package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.text.Swar;

/** The rules of strict UTF-8: no overlong form, no surrogate, nothing above U+10FFFF. */
public final class Utf8 {
  /** What a {@link SyntaxError} expected, when the bytes are not UTF-8. */
  public static final String EXPECTED = "UTF-8 text";

  private Utf8() {}

  /** Checks the characters from {@code from} up to the next ASCII byte, and returns its index. */
  public static int skipNonAscii(byte[] bytes, int from) {
    int at = from;
    do {
      at += sequenceLength((int) Swar.get(bytes, at), at);
    } while (bytes[at] < 0);
    return at;
  }

  /**
   * The length of the character beyond ASCII that starts four little-endian bytes. Each mask picks
   * the marker bits of a lead byte and of the continuation bytes after it.
   */
  public static int sequenceLength(int four, int at) {
    if ((four & 0xC0C0F0) == 0x8080E0) {
      int top = four & 0x200F; // The five highest bits of the character.
      if (top != 0 && top != 0x200D) {
        return 3;
      }
    } else if ((four & 0xC0E0) == 0x80C0) {
      if ((four & 0x1E) != 0) {
        return 2;
      }
    } else if ((four & 0xC0C0C0F8) == 0x808080F0) {
      int plane = (four & 0x07) << 2 | (four >>> 12 & 0x03);
      if (plane >= 1 && plane <= 16) {
        return 4;
      }
    }
    throw new SyntaxError(at, EXPECTED);
  }

  /** Writes a character at {@code at}, and up to seven bytes after it. Returns where it ends. */
  public static int encode(int codePoint, byte[] target, int at) {
    if (codePoint < 0x80) {
      target[at] = (byte) codePoint;
      return at + 1;
    }
    int last = codePoint & 0x3F;
    if (codePoint < 0x800) {
      Swar.put(target, at, 0x80C0 | codePoint >> 6 | last << 8);
      return at + 2;
    }
    int lastTwo = (codePoint >> 6 & 0x3F) | last << 8;
    if (codePoint < 0x10000) {
      Swar.put(target, at, 0x8080E0 | codePoint >> 12 | lastTwo << 8);
      return at + 3;
    }
    Swar.put(target, at, 0x808080F0 | codePoint >> 18 | (codePoint >> 4 & 0x3F00) | lastTwo << 16);
    return at + 4;
  }
}

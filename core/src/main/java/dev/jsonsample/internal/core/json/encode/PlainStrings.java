package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.text.Swar;

/**
 * Copies <i>plain</i> text, which most text is: ASCII with no control character, quote or
 * backslash. It is checked as it is loaded. Scanning the copy instead would stall, since a load
 * that spans several recent stores must wait until they reach the cache.
 *
 * <p>Two words are taken at once, with no branch between them. Most texts fit those, and so their
 * lengths cost no mispredicted branch. Whole words are stored, so the target needs slack.
 */
final class PlainStrings {
  static final int TWO_WORDS = 2 * Long.BYTES;

  private PlainStrings() {}

  /** How many of the bytes in two words are plain, before the first that is not. */
  static int plainBytes(long first, long second) {
    return Swar.firstFlagged(Swar.specials(first), Swar.specials(second));
  }

  /** Writes the first bytes of two words in quotes, and returns the index after those. */
  static int quote(long first, long second, int length, byte[] target, int at) {
    Swar.put(target, at, '"');
    Swar.put(target, at + 1L, first);
    Swar.put(target, at + 9L, second);
    Swar.put(target, at + 1L + length, '"');
    return at + length + 2;
  }

  /**
   * Copies text up to the first byte that is not plain, and returns how much that is.
   *
   * @param lastWord the last index that may be loaded, which is not before the text's last word
   */
  static int copy(byte[] source, int from, int length, int lastWord, byte[] target, long at) {
    int copied = 0;
    int plain;
    do {
      assert from + copied <= lastWord;
      long first = Swar.getWithPadding(source, from + copied);
      long second = Swar.getWithPadding(source, Math.min(from + copied + Long.BYTES, lastWord));
      Swar.put(target, at + copied, first);
      Swar.put(target, at + copied + Long.BYTES, second);
      plain = plainBytes(first, second);
      copied += plain;
    } while (copied < length && plain == TWO_WORDS);
    return Math.min(copied, length);
  }
}

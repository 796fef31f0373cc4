package dev.jsonsample.internal.core.json.encode;

import static dev.jsonsample.internal.core.json.encode.PlainStrings.TWO_WORDS;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.Utf8;
import dev.jsonsample.internal.core.text.CompactStrings;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes text as JSON strings, at an index that has the buffer's slack after it, and returns the
 * index after the closing quote, which may lack it.
 */
public final class JsonStrings {
  /** Up to this length, a loop over the characters costs less than an array of their UTF-8. */
  private static final int SHORT_TEXT = 32;

  /** The JSON of each ASCII character, escaped or not, in a word whose last byte is its length. */
  private static final long[] ASCII =
      IntStream.range(0, 128).mapToLong(JsonStrings::wordFor).toArray();

  private static final int LENGTH_SHIFT = 56;

  private JsonStrings() {}

  private static long wordFor(int ascii) {
    String json = JsonText.needsEscape(ascii) ? JsonText.escape(ascii) : Character.toString(ascii);
    long text = Swar.get(Arrays.copyOf(json.getBytes(US_ASCII), Long.BYTES), 0);
    return text | (long) json.length() << LENGTH_SHIFT;
  }

  /** Half a surrogate pair becomes a question mark, as it does in Spark's strings. */
  public static int write(String text, OutputBuffer out, int at) {
    byte[] latin1 = CompactStrings.latin1Of(text);
    if (latin1 == null || latin1.length > TWO_WORDS) {
      return writeAny(text, out, at);
    }
    int length = latin1.length;
    if (length == 0) { // Its array has no word to load.
      return PlainStrings.quote(0, 0, 0, out.bytes(), at);
    }
    long first = Swar.getWithPadding(latin1, 0);
    long second = Swar.getWithPadding(latin1, lastWordOf(length));
    return PlainStrings.plainBytes(first, second) >= length
        ? PlainStrings.quote(first, second, length, out.bytes(), at)
        : writeCharacters(text, out, at);
  }

  /**
   * The same for UTF-8.
   *
   * @throws WriteException if the bytes are not UTF-8
   */
  public static int write(byte[] utf8, int from, int length, OutputBuffer out, int at) {
    if (length <= TWO_WORDS && from <= utf8.length - TWO_WORDS) {
      long first = Swar.get(utf8, from);
      long second = Swar.get(utf8, from + 8L);
      if (PlainStrings.plainBytes(first, second) >= length) {
        return PlainStrings.quote(first, second, length, out.bytes(), at);
      }
    }
    return writeBytes(utf8, from, from + length, out, at);
  }

  /** The same for what remains of a buffer that has an array. */
  public static int write(ByteBuffer utf8, OutputBuffer out, int at) {
    return write(utf8.array(), utf8.arrayOffset() + utf8.position(), utf8.remaining(), out, at);
  }

  private static int lastWordOf(int length) {
    return (length - 1) & -Long.BYTES;
  }

  private static int writeAny(String text, OutputBuffer out, int at) {
    int length = text.length();
    byte[] latin1 = CompactStrings.latin1Of(text);
    if (latin1 != null) {
      byte[] target = out.roomAt((long) at + length);
      if (PlainStrings.copy(latin1, 0, length, lastWordOf(length), target, at + 1L) == length) {
        target[at] = '"';
        target[at + length + 1] = '"';
        return at + length + 2;
      }
    }
    if (length <= SHORT_TEXT) {
      return writeCharacters(text, out, at);
    }
    byte[] utf8 = text.getBytes(UTF_8);
    return writeBytes(utf8, 0, utf8.length, out, at);
  }

  private static int writeCharacters(String text, OutputBuffer out, int start) {
    int at = start;
    byte[] target = out.roomAt(at + (long) Long.BYTES * text.length());
    target[at++] = '"';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ASCII.length) {
        at = putAscii(c, target, at);
      } else if (!Character.isSurrogate(c)) {
        at = Utf8.encode(c, target, at);
      } else {
        int codePoint = text.codePointAt(i);
        at = Utf8.encode(codePoint == c ? '?' : codePoint, target, at);
        i += Character.charCount(codePoint) - 1;
      }
    }
    target[at] = '"';
    return at + 1;
  }

  /** Each turn writes a character beyond ASCII, an escape, or a run of plain bytes. */
  private static int writeBytes(byte[] utf8, int from, int to, OutputBuffer out, int start) {
    int at = start;
    out.bytes()[at++] = '"';
    int lastWord = utf8.length - Long.BYTES;
    int wordsEnd = Math.min(to, lastWord);
    for (int next = from; next < to; ) {
      byte[] target = out.roomAt((long) at + to - next);
      byte first = utf8[next];
      if (first < 0) {
        long character = Swar.getUpTo(utf8, next, to);
        int length = sequenceLength(character);
        Swar.put(target, at, character);
        next += length;
        at += length;
      } else if (next >= wordsEnd || JsonText.needsEscape(first)) {
        at = putAscii(first, target, at);
        next++;
      } else {
        int plain = PlainStrings.copy(utf8, next, wordsEnd - next, lastWord, target, at);
        next += plain;
        at += plain;
      }
    }
    out.roomAt(at)[at] = '"';
    return at + 1;
  }

  private static int putAscii(int character, byte[] target, int at) {
    long word = ASCII[character];
    Swar.put(target, at, word);
    return at + (int) (word >>> LENGTH_SHIFT);
  }

  private static int sequenceLength(long word) {
    try {
      return Utf8.sequenceLength((int) word, 0);
    } catch (SyntaxError notUtf8) {
      throw WriteException.notUtf8();
    }
  }
}

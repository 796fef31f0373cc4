package dev.jsonsample.internal.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One key of one kind of object, with what a {@link KeyMatcher} has learned about it: how it was
 * last spelled, and which keys came after it.
 *
 * <p>The <i>spelling</i> is all the bytes from the brace or comma up to the value, such as {@code ,
 * "id": } with its spaces. That first byte is left open, as a key may or may not come first. The rest were checked when they were learned, so input that equals them is
 * valid too. No spelling holds a zero byte, so none matches across the sentinel.
 */
public final class Key {
  /** The {@link #field} of a key that the schema lacks. */
  public static final int UNKNOWN = -1;

  /** The first three words of the spelling are fields, since they cover most keys. */
  private static final int HEAD_BYTES = 3 * Long.BYTES;

  private static final long[] NO_WORDS = {};

  private final int field;
  private final String name;
  private final byte[] utf8;

  // A word with bits outside its mask matches nothing, so this is the state "not yet spelled".
  private long firstWord = -1;
  private long firstMask;
  private long secondWord;
  private long secondMask;
  private long thirdWord;
  private long thirdMask;
  private long[] tailWords = NO_WORDS;
  private long lastMask;
  private int spellingLength;

  /** What stands between this key's value and the next key. */
  byte separator = ',';

  Key successor = this;
  Key formerSuccessor = this;
  boolean met;

  /** Skips this key's values, if they are unwanted. */
  @Nullable ValueSkipper skipper;

  Key(int field, String name) {
    this.field = field;
    this.name = name;
    this.utf8 = name.getBytes(UTF_8);
  }

  /** The index of the key's field, or {@link #UNKNOWN}. */
  public int field() {
    return field;
  }

  String name() {
    return name;
  }

  int hash() {
    return Words.hash(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length, 0);
  }

  boolean isNamed(byte[] bytes, int start, int end) {
    return Arrays.equals(utf8, 0, utf8.length, bytes, start, end);
  }

  /** Passes the spelling, if it is at the cursor and starts with this brace or comma. */
  boolean skipSpelling(JsonCursor in, byte first) {
    byte[] bytes = in.bytes;
    int at = in.position;
    long difference =
        ((Words.get(bytes, at) & firstMask) ^ firstWord ^ first)
            | ((Words.get(bytes, at + Long.BYTES) & secondMask) ^ secondWord)
            | ((Words.get(bytes, at + 2 * Long.BYTES) & thirdMask) ^ thirdWord);
    if (difference != 0 || (spellingLength > HEAD_BYTES && !tailIsAt(bytes, at + HEAD_BYTES))) {
      return false;
    }
    in.position = at + spellingLength;
    return true;
  }

  private boolean tailIsAt(byte[] bytes, int at) {
    int last = (spellingLength - HEAD_BYTES - 1) >>> 3;
    for (int i = 0; i < last; i++) {
      if (Words.get(bytes, at + i * Long.BYTES) != tailWords[i]) {
        return false;
      }
    }
    return ((Words.get(bytes, at + last * Long.BYTES) ^ tailWords[last]) & lastMask) == 0;
  }

  void learnSpelling(byte[] bytes, int start, int length) {
    spellingLength = length;
    firstMask = maskOf(length);
    firstWord = Words.get(bytes, start) & firstMask & ~0xFFL;
    secondMask = maskOf(length - Long.BYTES);
    secondWord = Words.get(bytes, start + Long.BYTES) & secondMask;
    thirdMask = maskOf(length - 2 * Long.BYTES);
    thirdWord = Words.get(bytes, start + 2 * Long.BYTES) & thirdMask;
    if (length > HEAD_BYTES) {
      int words = (length - HEAD_BYTES + 7) >>> 3;
      if (tailWords.length < words) {
        tailWords = new long[words];
      }
      for (int i = 0; i < words; i++) {
        tailWords[i] = Words.get(bytes, start + HEAD_BYTES + i * Long.BYTES);
      }
      lastMask = maskOf(length - HEAD_BYTES - (words - 1) * Long.BYTES);
    }
  }

  private static long maskOf(int length) {
    return length >= Long.BYTES ? -1 : Words.firstBytes(Math.max(length, 0));
  }
}

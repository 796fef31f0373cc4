package dev.jsonsample.internal.core.json.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One key of the JSON objects at one path, with what a {@link KeyMatcher} has learned about it: how
 * it was last spelled, and which keys came after it.
 *
 * <p>The <i>spelling</i> is all the bytes from the brace or comma up to the value, such as {@code ,
 * "id": } with its spaces. That first byte is not stored, as a key may or may not come first. The
 * rest were checked when they were learned, so input that equals them is valid too. No spelling
 * holds a zero byte, so none matches across the zero that ends the buffer.
 */
public final class Key {
  /** The {@link #field} of a key that is not decoded. */
  public static final int UNKNOWN = -1;

  /** The first two words of the spelling are fields, since they cover most keys. */
  private static final int HEAD_BYTES = 2 * Long.BYTES;

  private static final long[] NO_WORDS = {};

  private final int field;
  private final String name;
  private final byte[] utf8;

  // A word with bits outside its mask matches nothing, so this is the state "not yet spelled".
  private long firstWord = -1;
  private long firstMask;
  private long secondWord;
  private long secondMask;
  private long[] middleWords = NO_WORDS;
  private long lastWord;
  int spellingLength;

  /** What {@link PlainMembers} does with this key's values. */
  int plainHandling;

  /** What stands between this key's value and the next key. */
  byte separator = ',';

  /** The key that came next last time, and the one that did before that. */
  Key successor = this;

  Key formerSuccessor = this;

  /** Whether some object had this key. */
  boolean met;

  boolean isCaseVariant;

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

  /** Whether the key is unknown, but a field has it in another letter case. */
  public boolean isCaseVariant() {
    return isCaseVariant;
  }

  /** Lets {@link PlainMembers} read this key's plain strings. */
  public void takePlainStrings() {
    plainHandling = PlainMembers.TAKES_STRING;
  }

  /** Lets {@link PlainMembers} read this key's plain integers. */
  public void takePlainIntegers() {
    plainHandling = PlainMembers.TAKES_INTEGER;
  }

  String name() {
    return name;
  }

  int hash() {
    return Swar.hash(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length, 0);
  }

  boolean isNamed(byte[] bytes, int start, int end) {
    return Arrays.equals(utf8, 0, utf8.length, bytes, start, end);
  }

  /** Passes the spelling, if it is at the cursor and starts with this brace or comma. */
  boolean skipSpelling(JsonCursor in, byte first) {
    boolean found = isSpelledAt(in.bytes, in.position, first);
    if (found) {
      in.position += spellingLength;
    }
    return found;
  }

  boolean isSpelledAt(byte[] bytes, int at, byte first) {
    long difference =
        ((Swar.get(bytes, at) & firstMask) ^ firstWord ^ first)
            | ((Swar.get(bytes, at + Long.BYTES) & secondMask) ^ secondWord);
    return difference == 0 && (spellingLength <= HEAD_BYTES || tailIsAt(bytes, at));
  }

  /** The last word of the tail overlaps the one before it, so it needs no mask. */
  private boolean tailIsAt(byte[] bytes, int start) {
    int last = start + spellingLength - Long.BYTES;
    int at = start + HEAD_BYTES;
    for (int i = 0; at < last; at += Long.BYTES) {
      if (Swar.get(bytes, at) != middleWords[i++]) {
        return false;
      }
    }
    return Swar.get(bytes, last) == lastWord;
  }

  void learnSpelling(byte[] bytes, int start, int length) {
    spellingLength = length;
    firstMask = Swar.upToBytes(length);
    firstWord = Swar.get(bytes, start) & firstMask & ~0xFFL;
    secondMask = Swar.upToBytes(length - Long.BYTES);
    secondWord = Swar.get(bytes, start + Long.BYTES) & secondMask;
    if (length > HEAD_BYTES) {
      int count = (length - HEAD_BYTES - 1) >>> 3;
      if (middleWords.length < count) {
        middleWords = new long[count];
      }
      for (int i = 0; i < count; i++) {
        middleWords[i] = Swar.get(bytes, start + HEAD_BYTES + i * Long.BYTES);
      }
      lastWord = Swar.get(bytes, start + length - Long.BYTES);
    }
  }
}

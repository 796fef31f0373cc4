package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.NumberPrinter;
import java.util.Arrays;

/**
 * The UTF-8 text that has been written, and the scratch space for printing it. Encoders keep no
 * state, so all that belongs to one thread is here.
 *
 * <p>At least {@link #SLACK} bytes after the text are always free. So a number or a time is printed
 * with no check beforehand, and a scan may read whole words past the end.
 */
public final class OutputBuffer {
  static final int SLACK = NumberPrinter.ROOM + 2 * Long.BYTES;

  /** Up to this length, three stores into the slack cost less than a call that copies bytes. */
  public static final int SHORT_COPY = 3 * Long.BYTES;

  private static final int TWO_WORDS = 2 * Long.BYTES;

  private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

  /** 1 for each character of Latin-1 that plain text does not have. */
  private static final byte[] IS_SPECIAL = new byte[256];

  static {
    for (int c = 0; c < IS_SPECIAL.length; c++) {
      IS_SPECIAL[c] = (byte) (c < ' ' || c > '~' || c == '"' || c == '\\' ? 1 : 0);
    }
  }

  final NumberPrinter numbers = new NumberPrinter();

  private byte[] bytes = new byte[512];
  private int size;

  /** The current array; growth replaces it. */
  public byte[] bytes() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Drops the text from an index on, or keeps what was printed into the slack up to there. */
  public void setSize(int end) {
    size = end;
    if (end > bytes.length - SLACK) {
      grow(end);
    }
  }

  /** Adds {@code count} bytes for the caller to fill, and returns where they start. */
  public int extend(int count) {
    int start = size;
    if (count > bytes.length - SLACK - start) {
      grow((long) start + count);
    }
    size = start + count;
    return start;
  }

  public void append(char ascii) {
    bytes[size] = (byte) ascii;
    setSize(size + 1);
  }

  public void append(byte[] source) {
    append(source, 0, source.length);
  }

  public void append(byte[] source, int from, int to) {
    if (to - from <= SHORT_COPY && from <= source.length - SHORT_COPY) {
      appendWords(
          Swar.get(source, from),
          Swar.get(source, from + 8L),
          Swar.get(source, from + 16L),
          to - from);
    } else {
      int at = extend(to - from);
      System.arraycopy(source, from, bytes, at, to - from);
    }
  }

  /** Appends the first {@code count} bytes of three little-endian words. */
  public void appendWords(long first, long second, long third, int count) {
    byte[] target = bytes;
    int at = size;
    Swar.put(target, at, first);
    Swar.put(target, at + 8L, second);
    Swar.put(target, at + 16L, third);
    setSize(at + count);
  }

  /**
   * Appends text, and returns true if it is short and <i>plain</i>: ASCII with no control
   * character, quote or backslash. Such text is checked as it is copied, and needs no second scan.
   */
  public boolean appendText(String text) {
    int length = text.length();
    if (length <= SLACK && copyIfPlain(text, bytes, size)) {
      setSize(size + length);
      return true;
    }
    append(text);
    return false;
  }

  /**
   * The same for UTF-8. Scanning the copy would stall, since a load that spans several recent
   * stores must wait until they reach the cache.
   */
  public boolean appendText(byte[] source, int from, int to) {
    int length = to - from;
    if (length <= SLACK - TWO_WORDS && to <= source.length - TWO_WORDS) {
      byte[] target = bytes;
      long at = size;
      long copied = 0;
      int plain;
      do { // Most texts take one turn, so their lengths cost no mispredicted branch.
        long first = Swar.get(source, from + copied);
        long second = Swar.get(source, from + copied + Long.BYTES);
        Swar.put(target, at + copied, first);
        Swar.put(target, at + copied + Long.BYTES, second);
        plain = Swar.firstFlagged(Swar.specials(first), Swar.specials(second));
        copied += plain;
      } while (copied < length && plain == TWO_WORDS);
      if (copied >= length) {
        setSize(size + length);
        return true;
      }
    }
    append(source, from, to);
    return false;
  }

  private static boolean copyIfPlain(String text, byte[] target, int at) {
    int special = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      special |= IS_SPECIAL[c & 0xFF] | c >> Byte.SIZE; // No branch for each character.
      target[at + i] = (byte) c;
    }
    return special == 0;
  }

  /** Half a surrogate pair becomes a question mark, as it does in Spark's strings. */
  public void append(String text) {
    append(text.getBytes(UTF_8));
  }

  /** Removes the text from an index on, and returns it. */
  public byte[] cut(int from) {
    byte[] text = Arrays.copyOfRange(bytes, from, size);
    size = from;
    return text;
  }

  /** The text from an index on. */
  public String textFrom(int from) {
    return new String(bytes, from, size - from, UTF_8);
  }

  private void grow(long end) {
    if (end + SLACK > MAX_CAPACITY) {
      throw new WriteException("the record would be longer than 2 GB. Split it.");
    }
    long capacity = Math.max(end + SLACK, 2L * bytes.length);
    bytes = Arrays.copyOf(bytes, (int) Math.min(capacity, MAX_CAPACITY));
  }
}

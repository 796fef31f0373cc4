package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.NumberPrinter;
import java.util.Arrays;

/**
 * The UTF-8 text that has been written, and the scratch space for printing it. Encoders keep no
 * state, so all that belongs to one thread is here.
 *
 * <p>At least {@link #SLACK} bytes after {@link #size} are always free. So a number or a time is
 * printed with no check beforehand, and a scan may read whole words past the end.
 */
public final class OutputBuffer {
  static final int SLACK = NumberPrinter.ROOM + 2 * Long.BYTES;

  /** Up to this length, three stores into the slack cost less than a call that copies bytes. */
  public static final int SHORT_COPY = 3 * Long.BYTES;

  private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

  final NumberPrinter numbers = new NumberPrinter();

  private byte[] bytes;
  private int size;

  /** The last index that has the slack after it. */
  private long limit;

  public OutputBuffer() {
    this(512);
  }

  /** A capacity that is never passed lets the JIT leave the code for growing out of hot loops. */
  public OutputBuffer(int capacity) {
    bytes = new byte[capacity + SLACK];
    limit = capacity;
  }

  /** The current array; growth replaces it. */
  public byte[] bytes() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /**
   * The array, grown if it lacks the slack after an index. With this, a hot loop keeps the size in
   * a local variable, and calls {@link #setSize} only at its end.
   */
  public byte[] roomAt(long index) {
    if (index > limit) {
      grow(index);
    }
    return bytes;
  }

  /** Drops the text from an index on, or keeps what was written into the array up to there. */
  public void setSize(int end) {
    roomAt(end);
    size = end;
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
      byte[] target = bytes;
      Swar.put(target, size, Swar.get(source, from));
      Swar.put(target, size + 8L, Swar.get(source, from + 8L));
      Swar.put(target, size + 16L, Swar.get(source, from + 16L));
      setSize(size + to - from);
    } else {
      System.arraycopy(source, from, roomAt((long) size + to - from), size, to - from);
      size += to - from;
    }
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
    limit = (long) bytes.length - SLACK;
  }
}

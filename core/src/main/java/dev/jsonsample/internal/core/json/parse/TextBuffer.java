package dev.jsonsample.internal.core.json.parse;

import java.util.Arrays;

/** A growable byte buffer for text, with {@link JsonCursor#PADDING} spare bytes after its end. */
public class TextBuffer {
  private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

  private byte[] bytes = new byte[1024];
  private int size;

  /** The current array; growth replaces it. */
  public final byte[] bytes() {
    return bytes;
  }

  public final int size() {
    return size;
  }

  public final void truncate(int size) {
    this.size = size;
  }

  /** Adds {@code count} bytes, whose content is undefined, and returns where they start. */
  public final int extend(int count) {
    int start = size;
    if (count > bytes.length - JsonCursor.PADDING - start) {
      grow(count);
    }
    size = start + count;
    return start;
  }

  private void grow(int count) {
    int needed = Math.addExact(size + JsonCursor.PADDING, count);
    bytes = Arrays.copyOf(bytes, Math.max(needed, (int) Math.min(2L * bytes.length, MAX_CAPACITY)));
  }
}

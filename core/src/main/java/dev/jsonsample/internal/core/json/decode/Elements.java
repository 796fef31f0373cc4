package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.util.Arrays;

/**
 * The elements of the array being read, or the keys or the values of the map being read. They wait
 * here until their count is known, and then go to the tape as: the count, one bit for each null,
 * one staged word for each element.
 */
final class Elements {
  private final ValueDecoder decoder;
  private final JsonCursor in;
  private final Tape tape;
  private final RowWriter out;
  private final int width;
  private final boolean appends;

  private long[] staged = new long[8];
  private long[] nulls = new long[1];
  private int count;

  Elements(ValueDecoder decoder) {
    this.decoder = decoder;
    this.in = decoder.in;
    this.tape = decoder.work.tape;
    this.out = decoder.work.out;
    this.width = decoder.width();
    this.appends = decoder.appends();
  }

  int count() {
    return count;
  }

  long get(int index) {
    return staged[index];
  }

  void clear() {
    count = 0;
  }

  /** Adds the value at the cursor, or null if it does not fit. */
  void read() {
    int start = in.position();
    add(decoder.read());
    if (in.position() == start) {
      decoder.skipUnread();
      nulls[(count - 1) >>> 6] |= 1L << (count - 1);
    }
  }

  void add(long value) {
    if (count == staged.length) {
      staged = Arrays.copyOf(staged, 2 * count);
      nulls = Arrays.copyOf(nulls, Tape.maskWords(2 * count));
    }
    if ((count & 63) == 0) {
      nulls[count >>> 6] = 0;
    }
    staged[count++] = value;
  }

  /** Takes the last element off, and puts it in the place of an earlier one. */
  void moveLastTo(int index) {
    int last = --count;
    long lastIsNull = nulls[last >>> 6] >>> last & 1;
    nulls[last >>> 6] &= ~(1L << last);
    nulls[index >>> 6] = (nulls[index >>> 6] & ~(1L << index)) | lastIsNull << index;
    staged[index] = staged[last];
  }

  /** Puts the elements on the tape, and returns their entry. */
  int stage() {
    int maskWords = Tape.maskWords(count);
    int entry = tape.extend(1 + maskWords + count);
    long[] words = tape.words();
    words[entry] = count;
    System.arraycopy(nulls, 0, words, entry + 1, maskWords);
    System.arraycopy(staged, 0, words, entry + 1 + maskWords, count);
    return entry;
  }

  /** Appends an entry as {@code UnsafeArrayData}: the count, the null bits, the slots, the rest. */
  void write(int entry) {
    long[] words = tape.words();
    int length = (int) words[entry];
    int headerWords = 1 + Tape.maskWords(length);
    int start = out.appendWords(headerWords + (int) (((long) length * width + 7) >>> 3));
    int slots = start + headerWords * Long.BYTES;
    out.put(start, length);
    long nullBits = 0;
    for (int i = 0; i < length; i++) {
      if ((i & 63) == 0) {
        nullBits = words[entry + 1 + (i >>> 6)];
        out.put(start + (1 + (i >>> 6)) * Long.BYTES, nullBits);
      }
      long slot = 0;
      if ((nullBits & 1L << i) == 0) {
        long value = words[entry + headerWords + i];
        slot = appends ? decoder.write(value, start) : value;
      }
      // A narrow slot is stored as a whole word too: its zero bytes pad the end of the slots.
      out.put(slots + i * width, slot);
    }
  }
}

package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.util.Arrays;

/**
 * Buffers the decoded elements of a JSON array, or the keys or the values of a map. They wait here
 * until their count is known, because nested values reach the {@link Tape} in the meantime.
 */
public final class Elements {
  /** Copying so many words, whatever the count, beats a call or a mispredicted loop. */
  private static final int FEW = 4;

  private final ValueDecoder decoder;
  private final JsonCursor in;
  private final Tape tape;

  private long[] words = new long[8];
  private long[] nulls = new long[1];
  private int count;

  /** Whether any bit of {@link #nulls} may be set. Few arrays have a null, or pay for one. */
  private boolean hasNull;

  Elements(ValueDecoder decoder) {
    this.decoder = decoder;
    this.in = decoder.in;
    this.tape = decoder.work.tape;
  }

  public ValueDecoder decoder() {
    return decoder;
  }

  int count() {
    return count;
  }

  long get(int index) {
    return words[index];
  }

  public void clear() {
    if (hasNull) {
      Arrays.fill(nulls, 0, Tape.maskWords(count), 0);
      hasNull = false;
    }
    count = 0;
  }

  /** Adds the value at the cursor, or null if it does not fit. */
  public void read() {
    int start = in.position();
    add(decoder.read());
    if (in.position() == start) {
      decoder.skipNullOrMisfit();
      hasNull = true;
      nulls[(count - 1) >>> 6] |= 1L << (count - 1);
    }
  }

  public void add(long value) {
    if (count == words.length) {
      words = Arrays.copyOf(words, 2 * count);
      nulls = Arrays.copyOf(nulls, Tape.maskWords(2 * count));
    }
    words[count++] = value;
  }

  /** Takes the last element off, and puts it in the place of an earlier one. */
  void moveLastTo(int index) {
    int last = --count;
    long lastIsNull = nulls[last >>> 6] >>> last & 1;
    nulls[last >>> 6] &= ~(1L << last);
    nulls[index >>> 6] = (nulls[index >>> 6] & ~(1L << index)) | lastIsNull << index;
    words[index] = words[last];
  }

  /** Puts the elements on the tape, and returns their entry. */
  public int moveToTape() {
    if (count > FEW) {
      return moveManyToTape();
    }
    int entry = tape.extend(2 + FEW);
    long[] target = tape.words();
    target[entry] = count;
    target[entry + 1] = nulls[0];
    for (int i = 0; i < FEW; i++) {
      target[entry + 2 + i] = words[i];
    }
    return entry;
  }

  private int moveManyToTape() {
    int maskWords = Tape.maskWords(count);
    int entry = tape.extend(1 + maskWords + count);
    long[] target = tape.words();
    target[entry] = count;
    System.arraycopy(nulls, 0, target, entry + 1, maskWords);
    System.arraycopy(words, 0, target, entry + 1 + maskWords, count);
    return entry;
  }
}

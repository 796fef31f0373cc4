package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;

/**
 * Writes {@code UnsafeArrayData}: the length, the null bits, the slots, then what they point to.
 */
final class ArrayWriter extends ValueWriter {
  private final Tape tape;
  final ValueWriter element;

  ArrayWriter(Tape tape, RowBuffer out, ValueWriter element) {
    super(out, Storage.CONTAINER, Long.BYTES);
    this.tape = tape;
    this.element = element;
  }

  @Override
  long write(long word, int holder) {
    int start = out.size();
    append((int) word);
    return out.slotSince(start, holder);
  }

  void append(int entry) {
    long[] words = tape.words();
    int slotWidth = element.width;
    boolean inSlot = element.storage == Storage.IN_SLOT;
    int length = (int) words[entry];
    int headerWords = 1 + Tape.maskWords(length);
    int start = out.appendWords(headerWords + (int) (((long) length * slotWidth + 7) >>> 3));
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
        long word = words[entry + headerWords + i];
        slot = inSlot ? word : element.write(word, start);
      }
      // A narrow slot is stored as a whole word too: its zero bytes pad the end of the slots.
      out.put(slots + i * slotWidth, slot);
    }
  }
}

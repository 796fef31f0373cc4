package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.text.Swar;

/**
 * The bytes of the {@code UnsafeRow} being written. Its size is always a multiple of eight.
 *
 * <p>A value of variable length is appended, and its holder (a struct or an array) keeps a
 * <i>slot</i> for it: the offset from the holder's start in the high half, the length in the low.
 */
final class RowBuffer extends TextBuffer {
  /**
   * Up to this length, copying a fixed three words and the last beats a call and a loop that is
   * mispredicted.
   */
  private static final int SHORT_TEXT = 4 * Long.BYTES - 1;

  private final Tape tape;

  RowBuffer(Tape tape) {
    this.tape = tape;
  }

  /** Appends words whose content is undefined, and returns where they start. */
  int appendWords(int count) {
    return extend(Math.multiplyExact(count, Long.BYTES));
  }

  void put(int at, long word) {
    Swar.put(bytes(), at, word);
  }

  /** Appends the bytes of a span, padded with zeros to a whole word, and returns their slot. */
  long appendText(long span, int holder) {
    int length = Spans.length(span);
    return slot(copyText(this, tape.bytesOf(span), Spans.start(span), length) - holder, length);
  }

  /** Appends bytes to any row, padded with zeros to a whole word, and returns where they start. */
  static int copyText(TextBuffer row, byte[] source, int from, int length) {
    int start = row.extend((length + 7) & ~7);
    byte[] target = row.bytes();
    // Both buffers have padding, so this may read and write past the text.
    if (length <= SHORT_TEXT) {
      Swar.put(target, start, Swar.get(source, from));
      Swar.put(target, start + 8, Swar.get(source, from + 8));
      Swar.put(target, start + 16, Swar.get(source, from + 16));
    } else {
      System.arraycopy(source, from, target, start, length);
    }
    int whole = length & ~7;
    Swar.put(target, start + whole, Swar.get(source, from + whole) & Swar.firstBytes(length & 7));
    return start;
  }

  long appendWideDecimal(long span, int holder) {
    int start = extend(WideDecimals.BYTES);
    WideDecimals.put(bytes(), start, tape.bytesOf(span), Spans.start(span), Spans.length(span));
    return slot(start - holder, Spans.length(span));
  }

  /** The slot of all that was appended from {@code start} on. */
  long slotSince(int start, int holder) {
    return slot(start - holder, size() - start);
  }

  static long slot(int offset, int length) {
    return (long) offset << 32 | length;
  }
}

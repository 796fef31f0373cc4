package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.text.Swar;

/**
 * The base of the classes that {@link WriterSource} writes. They keep the row's end in a variable,
 * {@code at}, and never grow the row's array: a row that does not fit is left to the general
 * writers, which do.
 *
 * <p><b>The slack invariant.</b> Stores may be unchecked. Each generated method starts with {@link
 * #reserve}, which ensures {@link #SLACK} more bytes than it is asked for, and then appends at most
 * {@link #FIELDS_PER_METHOD} short texts before it calls that again.
 */
public abstract class GeneratedWriter {
  /** So many fields, with all that they call, are few enough for the JIT to compile and inline. */
  static final int FIELDS_PER_METHOD = 8;

  /** A text of up to so many bytes is copied as three words, and then padded with a fourth. */
  private static final int SHORT_TEXT = 3 * Long.BYTES;

  static final int SLACK = FIELDS_PER_METHOD * SHORT_TEXT + Long.BYTES;

  /** Thrown when the row does not fit. It has no stack trace, so it is cheap. */
  private static final class RowOverflow extends RuntimeException {
    private static final long serialVersionUID = 1;

    private RowOverflow() {
      super(null, null, false, false);
    }
  }

  protected final Tape tape;

  protected GeneratedWriter(Tape tape) {
    this.tape = tape;
  }

  /** Writes the record on the tape, and returns the row's size, or -1 if it does not fit. */
  final int write(byte[] row) {
    try {
      return (int) writeRecord(tape.words(), tape.input(), row);
    } catch (RowOverflow overflow) {
      return -1;
    }
  }

  protected abstract long writeRecord(long[] words, byte[] input, byte[] row);

  /** Checks that the row has room up to this end, and returns it. */
  protected static long reserve(byte[] row, long end) {
    if (end > row.length - SLACK) {
      throw new RowOverflow();
    }
    return end;
  }

  /** Appends the bytes of a span, padded with zeros to a whole word, and returns the new end. */
  protected final long appendText(byte[] input, byte[] row, long at, long span) {
    int length = Spans.length(span);
    if (span < 0 || length > SHORT_TEXT) {
      reserve(row, at + length + Long.BYTES);
      System.arraycopy(tape.bytesOf(span), Spans.start(span), row, (int) at, length);
    } else {
      long from = span >>> 32; // The input has padding, so this may read past the text.
      Swar.put(row, at, Swar.get(input, from));
      Swar.put(row, at + 8, Swar.get(input, from + 8));
      Swar.put(row, at + 16, Swar.get(input, from + 16));
    }
    Swar.put(row, at + length, 0);
    return at + ((length + 7) & ~7);
  }

  /** Appends the two words that a struct keeps for a wide decimal, and returns the new end. */
  protected final long appendWideDecimal(byte[] input, byte[] row, long at, long span) {
    byte[] source = span < 0 ? tape.bytesOf(span) : input;
    WideDecimals.put(row, at, source, Spans.start(span), Spans.length(span));
    return at + WideDecimals.BYTES;
  }
}

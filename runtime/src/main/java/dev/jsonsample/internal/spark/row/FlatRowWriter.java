package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.csv.bind.CellSink;
import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;

/**
 * Writes the cells of a CSV row straight into an {@code UnsafeRow}. They come in the order of the
 * columns, so they need no tape. For one thread.
 */
public final class FlatRowWriter implements CellSink {
  private final TextBuffer out = new TextBuffer();
  private final UnsafeRow row;
  private final boolean[] isWideDecimal;
  private final byte[] unscaled = new byte[Long.BYTES + JsonCursor.PADDING];

  /** Where the slots start and end. The null bits are before them. */
  private final int slotsStart;

  private final int slotsEnd;

  public FlatRowWriter(StructType columns) {
    row = new UnsafeRow(columns.size());
    isWideDecimal = new boolean[columns.size()];
    for (int i = 0; i < isWideDecimal.length; i++) {
      DataType type = columns.apply(i).dataType();
      isWideDecimal[i] =
          type instanceof DecimalType && Tape.isWideDecimal(((DecimalType) type).precision());
    }
    slotsStart = Tape.maskWords(columns.size()) * Long.BYTES;
    slotsEnd = slotsStart + columns.size() * Long.BYTES;
    out.extend(slotsEnd);
  }

  /** The row that was written last. The next one overwrites it. */
  public UnsafeRow row() {
    row.pointTo(out.bytes(), out.size());
    return row;
  }

  @Override
  public void startRow() {
    out.truncate(slotsEnd);
    // Most rows have one word of null bits, which is not worth a call.
    Swar.put(out.bytes(), 0, 0);
    if (slotsStart > Long.BYTES) {
      Arrays.fill(out.bytes(), 0, slotsStart, (byte) 0);
    }
  }

  @Override
  public void putNull(int column) {
    if (isWideDecimal[column]) {
      putBytes(column, unscaled, 0, 0);
    } else {
      putSlot(column, 0);
    }
    int nullBits = (column >>> 6) * Long.BYTES;
    Swar.put(out.bytes(), nullBits, Swar.get(out.bytes(), nullBits) | 1L << column);
  }

  @Override
  public void putWord(int column, long word) {
    if (isWideDecimal[column]) {
      // Big-endian, and without the leading bytes that only repeat the sign.
      Swar.put(unscaled, 0, Long.reverseBytes(word));
      int signBits = Long.numberOfLeadingZeros(word ^ (word >> 63));
      putBytes(column, unscaled, (signBits - 1) / Byte.SIZE, Long.BYTES);
    } else {
      putSlot(column, word);
    }
  }

  @Override
  public void putBytes(int column, byte[] bytes, int start, int end) {
    int offset;
    if (isWideDecimal[column]) {
      offset = out.extend(WideDecimals.BYTES);
      WideDecimals.put(out.bytes(), offset, bytes, start, end - start);
    } else {
      offset = RowBuffer.copyText(out, bytes, start, end - start);
    }
    putSlot(column, RowBuffer.slot(offset, end - start));
  }

  private void putSlot(int column, long slot) {
    Swar.put(out.bytes(), slotsStart + column * Long.BYTES, slot);
  }
}

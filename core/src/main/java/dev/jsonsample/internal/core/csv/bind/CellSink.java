package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Takes the values of one CSV row without boxing. After {@link #startRow}, each column gets one
 * value, in the order of the columns. A row may be started over.
 */
public interface CellSink {
  void startRow();

  void putNull(int column);

  /** A value of any type but STRING and BINARY, as {@link CellReader#readWord} gives it. */
  void putWord(int column, long word);

  /**
   * A STRING in UTF-8, a BINARY, or what {@code BigInteger.toByteArray} gives for a DECIMAL whose
   * unscaled value is beyond a word. {@link Row#PADDING} more bytes follow, which may be read.
   */
  void putBytes(int column, byte[] bytes, int start, int end);

  /** A boxed value, as {@link RowProjector} gives it. */
  default void putValue(int column, @Nullable Object value) {
    if (value == null) {
      putNull(column);
    } else if (value instanceof ByteBuffer) {
      ByteBuffer text = (ByteBuffer) value;
      byte[] padded = new byte[text.remaining() + Row.PADDING];
      text.duplicate().get(padded, 0, text.remaining());
      putBytes(column, padded, 0, text.remaining());
    } else if (value instanceof byte[]) {
      putValue(column, ByteBuffer.wrap((byte[]) value));
    } else if (value instanceof BigDecimal) {
      BigInteger unscaled = ((BigDecimal) value).unscaledValue();
      if (unscaled.bitLength() < Long.SIZE) {
        putWord(column, unscaled.longValue());
      } else {
        putValue(column, unscaled.toByteArray());
      }
    } else {
      putWord(column, CellReader.wordOf(value));
    }
  }
}

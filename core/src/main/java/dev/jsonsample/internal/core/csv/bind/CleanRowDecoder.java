package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of {@link RowDecoder}: takes the cells of a CSV row from its bytes to a {@link
 * CellSink}, and allocates nothing for a cell that is spelled in a usual way. It gives up on a row
 * of which a {@link RowListener} would have to be told, so it knows nothing of modes or messages.
 */
final class CleanRowDecoder {
  private final TableBinding binding;

  /** A column for each output, or null for the error column, which a clean row leaves null. */
  private final @Nullable BoundColumn[] written;

  /** Columns that must fit, though they are no output. */
  private final BoundColumn[] checked;

  private final int[] unknownPositions;

  /** A bit for each length, modulo 64, that a cell which stands for null may have. */
  private final long nullLengths;

  private ByteBuffer unescaped = ByteBuffer.allocate(0);

  /**
   * Prepares for the rows of one table.
   *
   * @param outputs as for {@link RowProjector}
   * @param decoded the columns that must fit
   * @param wantsUnknown whether a value in a column that the schema lacks has to be reported
   */
  CleanRowDecoder(TableBinding binding, int[] outputs, int[] decoded, boolean wantsUnknown) {
    this.binding = binding;
    boolean[] isOutput = new boolean[binding.columns.size()];
    written = new BoundColumn[outputs.length];
    for (int i = 0; i < outputs.length; i++) {
      if (outputs[i] != RowProjector.ERROR_COLUMN) {
        written[i] = new BoundColumn(binding, outputs[i]);
        isOutput[outputs[i]] = true;
      }
    }
    checked =
        IntStream.of(decoded)
            .filter(column -> !isOutput[column])
            .mapToObj(column -> new BoundColumn(binding, column))
            .toArray(BoundColumn[]::new);
    unknownPositions = wantsUnknown ? binding.unknownPositions : new int[0];
    nullLengths =
        Arrays.stream(binding.nullValues)
            .mapToLong(marker -> 1L << marker.length)
            .reduce(1, (a, b) -> a | b);
  }

  /** Writes a row whose shape is sound. If it returns false, the sink's row is unfinished. */
  boolean decode(Row row, CellSink sink) {
    for (int position : unknownPositions) {
      if (binding.hasText(row, position)) {
        return false;
      }
    }
    for (BoundColumn column : checked) {
      if (!fits(column, row)) {
        return false;
      }
    }
    sink.startRow();
    byte[] bytes = row.bytes();
    // Cells from this position on need a closer look: they are missing, or may have an escape.
    int plainCells = row.mayHaveEscapes() ? 0 : row.width();
    for (int output = 0; output < written.length; output++) {
      BoundColumn column = written[output];
      if (column == null) {
        sink.putNull(output);
        continue;
      }
      int position = column.position;
      if (position >= 0 && position < plainCells) {
        int start = row.start(position);
        int end = row.end(position);
        if ((nullLengths & 1L << (end - start)) == 0) {
          if (column.isText) {
            sink.putBytes(output, bytes, start, end);
            continue;
          }
          long word = column.reader.readWord(bytes, start, end);
          if (word != CellReader.NO_WORD) {
            sink.putWord(output, word);
            continue;
          }
        }
      }
      if (!write(column, row, sink, output)) {
        return false;
      }
    }
    return true;
  }

  /** Writes any cell, and returns whether it fits. */
  private boolean write(BoundColumn column, Row row, CellSink sink, int output) {
    int position = column.position;
    if (binding.isNull(row, position, column.isText)) {
      sink.putNull(output);
      return !column.required;
    }
    if (column.isText) {
      writeText(row, position, sink, output);
      return true;
    }
    long word = wordOf(column, row);
    if (word != CellReader.NO_WORD) {
      sink.putWord(output, word);
      return true;
    }
    Object value = readUnusual(column, row);
    sink.putValue(output, value);
    return value != null;
  }

  private boolean fits(BoundColumn column, Row row) {
    if (binding.isNull(row, column.position, column.isText)) {
      return !column.required;
    }
    return column.isText
        || wordOf(column, row) != CellReader.NO_WORD
        || readUnusual(column, row) != null;
  }

  /** A misfit is slow to parse, so a column that has had one is not tried here and then again. */
  private static @Nullable Object readUnusual(BoundColumn column, Row row) {
    Object value = column.hadMisfit ? null : column.reader.read(row.cell(column.position));
    column.hadMisfit = value == null;
    return value;
  }

  private static long wordOf(BoundColumn column, Row row) {
    int position = column.position;
    return row.hasEscape(position)
        ? CellReader.NO_WORD
        : column.reader.readWord(row.bytes(), row.start(position), row.end(position));
  }

  private void writeText(Row row, int position, CellSink sink, int output) {
    if (!row.hasEscape(position)) {
      sink.putBytes(output, row.bytes(), row.start(position), row.end(position));
      return;
    }
    int room = row.end(position) - row.start(position) + Row.PADDING;
    if (unescaped.capacity() < room) {
      unescaped = ByteBuffer.allocate(room + Math.min(room, 1 << 16));
    }
    row.unescape(position, unescaped.clear());
    sink.putBytes(output, unescaped.array(), 0, unescaped.limit());
  }

  /** What the loop over cells needs of a column, in one object. */
  private static final class BoundColumn {
    final int position;
    final boolean isText;
    final boolean required;
    final CellReader reader;
    boolean hadMisfit;

    BoundColumn(TableBinding binding, int index) {
      Field field = binding.columns.get(index);
      position = binding.positions[index];
      isText = field.type() == Scalar.STRING;
      required = field.required();
      reader = binding.readers[index];
    }
  }
}

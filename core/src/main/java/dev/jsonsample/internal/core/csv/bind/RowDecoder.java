package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes CSV rows into typed values. A {@link RowListener} decides what a bad row leads to. */
public final class RowDecoder {
  private final TableBinding binding;
  private final RowListener listener;
  private final int[] selected;
  private final boolean[] required;
  private final boolean[] isText;
  private final boolean textAsUtf8;
  private final @Nullable Object[] values;

  /** Decodes every column. */
  public RowDecoder(TableBinding binding, RowListener listener) {
    this(binding, IntStream.range(0, binding.columns.size()).toArray(), listener);
  }

  /** Decodes the columns with these indices, and does not look at the cells of the others. */
  public RowDecoder(TableBinding binding, int[] selected, RowListener listener) {
    this(binding, selected, false, listener);
  }

  /** With {@code textAsUtf8}, the value of a STRING column is that of {@link Row#utf8}. */
  RowDecoder(TableBinding binding, int[] selected, boolean textAsUtf8, RowListener listener) {
    this.binding = binding;
    this.listener = listener;
    this.selected = selected;
    this.textAsUtf8 = textAsUtf8;
    values = new Object[binding.columns.size()];
    required = new boolean[values.length];
    isText = new boolean[values.length];
    for (int i = 0; i < values.length; i++) {
      required[i] = binding.columns.get(i).required();
      isText[i] = binding.columns.get(i).type() == Scalar.STRING;
    }
  }

  /**
   * The value of each column of the schema, as {@link CellReader#read} gives it. Of a malformed
   * row, they are whatever cells happen to fit. The next call writes over the array.
   */
  public @Nullable Object[] decode(Row row) {
    RowFault fault = binding.table.check(row);
    if (fault != null) {
      listener.malformed(row, fault);
    }
    for (int column : selected) {
      int position = binding.positions[column];
      boolean isNull = binding.isNull(row, position, isText[column]);
      Object value = isNull ? null : read(column, row, position);
      values[column] = value;
      if (value == null && fault == null) {
        explainNull(column, isNull ? "" : row.cell(position), row);
      }
    }
    if (fault == null && listener.wantsUnknown()) {
      for (int position : binding.unknownPositions) {
        if (binding.hasText(row, position)) {
          listener.unknown(row, binding.table.names().get(position), row.cell(position));
        }
      }
    }
    return values;
  }

  private @Nullable Object read(int column, Row row, int position) {
    return textAsUtf8 && isText[column]
        ? row.utf8(position)
        : binding.readers[column].read(row.cell(position));
  }

  private void explainNull(int index, String cell, Row row) {
    Field column = binding.columns.get(index);
    if (!cell.isBlank()) {
      listener.misfit(row, column, cell, binding.readers[index]);
    } else if (required[index]) {
      listener.missing(row, column);
    }
  }
}

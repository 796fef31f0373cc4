package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows into values. It throws nothing: what becomes of a bad row is the listener's affair.
 */
public final class RowDecoder {
  private final TableBinding binding;
  private final RowListener listener;
  private final int[] selected;
  private final boolean[] required;
  private final @Nullable Object[] values;

  /** Decodes every column. */
  public RowDecoder(TableBinding binding, RowListener listener) {
    this(binding, IntStream.range(0, binding.columns.size()).toArray(), listener);
  }

  /** Decodes the columns with these indices, and does not look at the cells of the others. */
  public RowDecoder(TableBinding binding, int[] selected, RowListener listener) {
    this.binding = binding;
    this.listener = listener;
    this.selected = selected;
    values = new Object[binding.columns.size()];
    required = new boolean[values.length];
    for (int i = 0; i < required.length; i++) {
      required[i] = binding.columns.get(i).required();
    }
  }

  /**
   * The value of each column of the schema, as {@link CellReader#read} gives it. Of a malformed
   * row, they are whatever cells happen to fit. The next call writes over the array.
   */
  public @Nullable Object[] decode(Row row) {
    String fault = binding.table.faultOf(row);
    if (fault != null) {
      listener.malformed(row, fault);
    }
    for (int column : selected) {
      String cell = cellOf(column, row);
      Object value = cell == null ? null : binding.readers[column].read(cell);
      values[column] = value;
      if (value == null && fault == null) {
        explainNull(column, cell, row);
      }
    }
    for (int position : binding.unknownPositions) {
      if (fault == null && !row.cell(position).isEmpty()) {
        listener.unknown(row, binding.table.names().get(position), row.cell(position));
      }
    }
    return values;
  }

  private @Nullable String cellOf(int column, Row row) {
    int position = binding.positions[column];
    String cell = position == HeaderNames.ABSENT ? "" : row.cell(position);
    boolean marked = !binding.nullValues.isEmpty() && binding.nullValues.contains(cell);
    return cell.isEmpty() || marked ? null : cell;
  }

  private void explainNull(int index, @Nullable String cell, Row row) {
    Field column = binding.columns.get(index);
    if (cell != null && !cell.isBlank()) {
      listener.misfit(row, column, cell, binding.readers[index]);
    } else if (required[index]) {
      listener.missing(row, column);
    }
  }
}

package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives the values that a query asks for of each row, and treats a bad row as the mode says. */
public final class RowProjector {
  /** Among the outputs: the rescued or corrupt record column, which no file fills. */
  public static final int ERROR_COLUMN = -1;

  private final TableBinding binding;
  private final int[] outputs;
  private final BadRowPolicy policy;
  private final RowDecoder decoder;
  private final @Nullable Object[] projected;
  private int lastWidth;

  /**
   * Prepares to read the rows of one table.
   *
   * @param outputs for each value to give, its index among the bound columns
   * @param origin what messages call the table's file
   * @param folderColumns the columns that partition folders fill, whatever the file has for them
   * @throws ReadException if the header lacks a column, and the mode does not allow that
   */
  public RowProjector(
      TableBinding binding, int[] outputs, Mode mode, String origin, List<String> folderColumns) {
    this.binding = binding;
    this.outputs = outputs;
    projected = new Object[outputs.length];
    if (mode == Mode.RESCUE) {
      policy = new RescuePolicy(binding, folderColumns);
    } else if (mode.fails()) {
      policy = new StrictPolicy(binding, origin);
    } else {
      policy = new LenientPolicy(mode, binding.table, origin);
    }
    // What the error column says of a row must not depend on the other columns of the query.
    boolean decodesAll = Arrays.stream(outputs).anyMatch(output -> output == ERROR_COLUMN);
    int[] decoded = decodesAll ? IntStream.range(0, binding.columns.size()).toArray() : outputs;
    decoder = new RowDecoder(binding, decoded, true, policy);
  }

  /**
   * The values, or null if the mode drops the row. They are as {@link CellReader#read} gives them,
   * except that text is a {@link ByteBuffer} of UTF-8. The next call writes over the array.
   */
  public @Nullable Object @Nullable [] project(Row row) {
    policy.startRow();
    lastWidth = row.width();
    @Nullable Object[] values = decoder.decode(row);
    if (policy.dropsRow()) {
      return null;
    }
    boolean keepsCells = policy.keepsCells();
    for (int i = 0; i < outputs.length; i++) {
      if (outputs[i] == ERROR_COLUMN) {
        byte[] text = policy.errorText(row);
        projected[i] = text == null ? null : ByteBuffer.wrap(text);
      } else {
        projected[i] = keepsCells ? values[outputs[i]] : null;
      }
    }
    return projected;
  }

  /** Whether the last row had no cell for an output: its file lacks the column, or it is short. */
  public boolean isAbsent(int output) {
    if (outputs[output] == ERROR_COLUMN) {
      return false;
    }
    int position = binding.positions[outputs[output]];
    return position == HeaderNames.ABSENT || (lastWidth > 0 && position >= lastWidth);
  }
}

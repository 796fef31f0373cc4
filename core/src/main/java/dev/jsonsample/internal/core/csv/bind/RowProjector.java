package dev.jsonsample.internal.core.csv.bind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.RescuedText;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the columns that a query uses from each CSV row, and treats a bad row as the {@link Mode}
 * says.
 *
 * <ul>
 *   <li>STRICT and FAILFAST throw at the first fault.
 *   <li>PERMISSIVE keeps what fits, and puts the row's text in the error column.
 *   <li>DROPMALFORMED drops the row.
 *   <li>RESCUE keeps what fits, and puts what does not in the error column.
 * </ul>
 */
public final class RowProjector implements RowListener {
  /** Among the outputs: the rescued or corrupt record column, which no file fills. */
  public static final int ERROR_COLUMN = -1;

  private static final String READ_ON = " To read on instead, use rescuing() or the option `mode`.";
  private static final String READ_ON_BY_RESCUING = " To read on instead, use rescuing().";

  private final TableBinding binding;
  private final int[] outputs;
  private final Mode mode;
  private final String origin;
  private final Set<String> folderColumns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final RowDecoder decoder;
  private final CleanRowDecoder cleanRows;
  private final @Nullable Object[] projected;

  /** The columns that the file lacks, but for required ones, which the decoder reports. */
  private final List<Field> absent;

  // What is known of the current row.
  private int width;
  private boolean malformed;
  private boolean hasBadCell;
  private RescuedText rescued = new RescuedText();

  /**
   * Prepares to read the rows of one table.
   *
   * @param outputs for each value to give, its index among the bound columns
   * @param origin what messages call the table's file
   * @param folderColumns the columns that partition folders fill, whatever the file has for them
   * @throws ReadException in a mode that fails, if the header lacks a column, read or not
   */
  public RowProjector(
      TableBinding binding, int[] outputs, Mode mode, String origin, List<String> folderColumns) {
    this.binding = binding;
    this.outputs = outputs;
    this.mode = mode;
    this.origin = origin;
    this.folderColumns.addAll(folderColumns);
    projected = new Object[outputs.length];
    absent = binding.absentColumns().stream().filter(c -> !c.required()).collect(toList());
    // What the error column says of a row must not depend on the other columns of the query.
    boolean decodesAll = Arrays.stream(outputs).anyMatch(output -> output == ERROR_COLUMN);
    int[] decoded = decodesAll ? IntStream.range(0, binding.columns.size()).toArray() : outputs;
    decoder = new RowDecoder(binding, decoded, /* textAsUtf8= */ true, this);
    cleanRows = new CleanRowDecoder(binding, outputs, decoded, wantsUnknown());
    Row header = binding.table.header();
    String headerFault = binding.headerFault();
    if (mode.fails() && header != null && headerFault != null) {
      throw failure(header, headerFault + READ_ON);
    }
  }

  /**
   * The values of the next row that the mode keeps, or null at the end. They are as {@link
   * CellReader#read} gives them, except that text is a {@link ByteBuffer} of UTF-8. The next call
   * writes over the array.
   */
  public @Nullable Object @Nullable [] next(RowSupplier rows) throws IOException {
    for (Row row; (row = take(rows, /* reuses= */ false)) != null; ) {
      if (project(row)) {
        return projected;
      }
    }
    return null;
  }

  /** The same, but faster: writes the values to a sink, and returns false at the end. */
  public boolean next(RowSupplier rows, CellSink sink) throws IOException {
    for (Row row; (row = take(rows, /* reuses= */ true)) != null; ) {
      // Rescuing notes an absent column in every row.
      boolean mayBeClean = mode != Mode.RESCUE || absent.isEmpty();
      if (mayBeClean && binding.table.check(row) == null && cleanRows.decode(row, sink)) {
        width = row.width();
        return true;
      }
      if (project(row)) {
        sink.startRow();
        for (int i = 0; i < projected.length; i++) {
          sink.putValue(i, projected[i]);
        }
        return true;
      }
    }
    return false;
  }

  /** Whether the last row had no cell for an output: its file lacks the column, or it is short. */
  public boolean isAbsent(int output) {
    if (outputs[output] == ERROR_COLUMN) {
      return false;
    }
    int position = binding.positions[outputs[output]];
    return position == HeaderNames.ABSENT || (width > 0 && position >= width);
  }

  private @Nullable Row take(RowSupplier rows, boolean reuses) throws IOException {
    try {
      return reuses ? rows.nextReused() : rows.next();
    } catch (ReadException unnamed) {
      throw new ReadException(origin + ": " + unnamed.getMessage());
    }
  }

  private void start(Row row) {
    width = row.width();
    malformed = false;
    hasBadCell = false;
    if (mode == Mode.RESCUE) {
      rescued = rescued.isEmpty() ? rescued : new RescuedText();
      absent.forEach(column -> rescue(column.key(), null));
    }
  }

  /** Fills {@link #projected} from a row, and returns whether the mode keeps it. */
  private boolean project(Row row) {
    start(row);
    @Nullable Object[] values = decoder.decode(row);
    if (mode == Mode.DROPMALFORMED && (malformed || hasBadCell)) {
      return false;
    }
    // The cells of a malformed row may have slipped into the wrong columns.
    boolean keepsCells = !(malformed && mode == Mode.RESCUE);
    for (int i = 0; i < outputs.length; i++) {
      if (outputs[i] == ERROR_COLUMN) {
        byte[] text = errorText(row);
        projected[i] = text == null ? null : ByteBuffer.wrap(text);
      } else {
        projected[i] = keepsCells ? values[outputs[i]] : null;
      }
    }
    return true;
  }

  private byte @Nullable [] errorText(Row row) {
    if (mode != Mode.RESCUE) {
      return malformed || hasBadCell ? row.text().getBytes(UTF_8) : null;
    }
    if (malformed) {
      // Other encodings are decoded before their rows are found, so a row has no bytes to keep.
      boolean keepsBytes = row.hasBadBytes() && binding.table.options().hasByteOffsets();
      ByteBuffer text = ByteBuffer.wrap(row.text().getBytes(UTF_8));
      return RescuedText.ofMalformed(text, keepsBytes ? row.undecodableBytes() : null);
    }
    return rescued.isEmpty() ? null : rescued.finish();
  }

  @Override
  public void malformed(Row row, RowFault fault) {
    // Spark's modes must take such text for one row or many, and either guess may lose or add rows.
    boolean needsRescuing = fault == RowFault.SWALLOWED_ROWS;
    if (mode.fails()) {
      String readOn = needsRescuing ? READ_ON_BY_RESCUING : READ_ON;
      throw failure(row, fault.describe(row, binding.table) + readOn);
    }
    if (needsRescuing && mode != Mode.RESCUE) {
      throw failure(row, fault.describe(row, binding.table));
    }
    malformed = true;
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    if (mode.fails()) {
      String problem =
          String.format(
              "In column %s, expected %s but found %s. %s",
              Excerpt.of(column.key()), reader, Excerpt.of(cell), reader.remedy(cell));
      throw failure(row, problem + READ_ON);
    }
    hasBadCell = true;
    rescue(column.key(), cell);
  }

  @Override
  public void missing(Row row, Field column) {
    if (mode.fails()) {
      String problem =
          " is required, but has no value. Fill it in, or take `required` off its hint.";
      throw failure(row, "Column " + Excerpt.of(column.key()) + problem + READ_ON);
    }
    hasBadCell = true;
    rescue(column.key(), null);
  }

  @Override
  public boolean wantsUnknown() {
    return mode == Mode.RESCUE;
  }

  @Override
  public void unknown(Row row, String name, String cell) {
    if (!folderColumns.contains(name)) {
      rescue(name, cell);
    }
  }

  private void rescue(String column, @Nullable String cell) {
    if (mode == Mode.RESCUE) {
      rescued.addText(FieldPath.quoteIfNeeded(column), cell);
    }
  }

  private ReadException failure(Row row, String problem) {
    return new ReadException(origin + ", " + row.position() + ": " + problem);
  }
}

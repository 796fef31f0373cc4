package dev.jsonsample.internal.core.csv.bind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.read.RescuedText;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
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
 *   <li>CHECKED notes the first fault as the row's {@link #problemValues problem}.
 * </ul>
 */
public final class RowProjector implements RowListener {
  /** Among the outputs: a column that no file fills, such as the rescued or corrupt record one. */
  public static final int ERROR_COLUMN = -1;

  private final TableBinding binding;
  private final int[] outputs;
  private final Mode mode;
  private final RowProblems problems;
  private final ReadCounts counts;
  private final @Nullable RowMatch match;
  private final @Nullable String headerFault;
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
  private @Nullable Object @Nullable [] problem;

  /** A projector whose counts nobody looks at. */
  public RowProjector(
      TableBinding binding, int[] outputs, Mode mode, String origin, List<String> folderColumns) {
    this(binding, outputs, mode, origin, folderColumns, new ReadCounts());
  }

  /**
   * Prepares to read the rows of one table.
   *
   * @param outputs for each value to give, its index among the bound columns
   * @param origin what messages call the table's file
   * @param folderColumns the columns that partition folders fill, whatever the file has for them
   * @throws ReadException in a mode that fails, if the header lacks a column, read or not
   */
  public RowProjector(
      TableBinding binding,
      int[] outputs,
      Mode mode,
      String origin,
      List<String> folderColumns,
      ReadCounts counts) {
    this.binding = binding;
    this.outputs = outputs;
    this.mode = mode;
    this.problems = new RowProblems(origin, mode);
    this.counts = counts;
    this.match = RowMatch.of(binding);
    this.folderColumns.addAll(folderColumns);
    projected = new Object[outputs.length];
    absent = binding.absentColumns().stream().filter(c -> !c.required()).collect(toList());
    // What an error column or a problem says of a row must not depend on the query's other columns.
    boolean decodesAll =
        mode == Mode.CHECKED || Arrays.stream(outputs).anyMatch(output -> output == ERROR_COLUMN);
    int[] decoded = decodesAll ? IntStream.range(0, binding.columns.size()).toArray() : outputs;
    decoder = new RowDecoder(binding, decoded, /* textAsUtf8= */ true, this);
    cleanRows = new CleanRowDecoder(binding, outputs, decoded, wantsUnknown());
    Row header = binding.table.header();
    headerFault = header == null ? null : binding.headerFault();
    if (mode.fails() && header != null && headerFault != null) {
      throw new ReadException(problems.ofRow(header, headerFault).followedBy(Mode.TO_READ_ON));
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
    // Rescuing and checking note an absent column in every row.
    boolean mayBeClean =
        mode == Mode.CHECKED ? headerFault == null : mode != Mode.RESCUE || absent.isEmpty();
    for (Row row; (row = take(rows, /* reuses= */ true)) != null; ) {
      if (mayBeClean && binding.table.check(row) == null && cleanRows.decode(row, sink)) {
        width = row.width();
        problem = null;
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

  /**
   * In a checked read, the fields of the last row's {@link ReadProblem}, or null if it is sound.
   * The values of a row that has a problem are undefined.
   */
  public @Nullable Object @Nullable [] problemValues() {
    return problem;
  }

  /** Whether the last row had no cell for an output: its file lacks the column, or it is short. */
  public boolean isAbsent(int output) {
    if (outputs[output] == ERROR_COLUMN) {
      return false;
    }
    int position = binding.positions[outputs[output]];
    return position == HeaderNames.ABSENT || (width > 0 && position >= width);
  }

  /** The next row that is not passed over. */
  private @Nullable Row take(RowSupplier rows, boolean reuses) throws IOException {
    try {
      for (Row row; (row = reuses ? rows.nextReused() : rows.next()) != null; ) {
        counts.read++;
        if (match == null || !match.passesOver(row)) {
          return row;
        }
        counts.passedOver++;
      }
      return null;
    } catch (ReadException unnamed) {
      throw problems.naming(unnamed);
    }
  }

  private void start(Row row) {
    width = row.width();
    malformed = false;
    hasBadCell = false;
    problem = null;
    if (mode == Mode.CHECKED && headerFault != null) {
      report(row, problems.ofRow(row, headerFault));
    } else if (mode == Mode.RESCUE) {
      rescued = rescued.isEmpty() ? rescued : new RescuedText();
      absent.forEach(column -> rescue(column.key(), null));
    }
  }

  /** Fills {@link #projected} from a row, and returns whether the mode keeps it. */
  private boolean project(Row row) {
    start(row);
    @Nullable Object[] values = decoder.decode(row);
    if (malformed || hasBadCell || problem != null || !rescued.isEmpty()) {
      counts.addBad(mode);
      if (mode == Mode.DROPMALFORMED) {
        return false;
      }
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
      return RescuedText.ofMalformed(textOf(row), undecodableBytesOf(row));
    }
    return rescued.isEmpty() ? null : rescued.finish();
  }

  private static ByteBuffer textOf(Row row) {
    return ByteBuffer.wrap(row.text().getBytes(UTF_8));
  }

  /** An encoding with no byte offsets is decoded before its rows are found, so keeps no bytes. */
  private @Nullable ByteBuffer undecodableBytesOf(Row row) {
    return binding.table.options().hasByteOffsets() ? row.undecodableBytes() : null;
  }

  @Override
  public void malformed(Row row, RowFault fault) {
    // Spark's modes must take such text for one row or many, and either guess may lose or add rows.
    boolean needsRescuing = fault == RowFault.SWALLOWED_ROWS;
    if (needsRescuing && !mode.keepsEverything()) {
      ReadProblem found = problems.ofRow(row, fault.describe(row, binding.table));
      throw new ReadException(mode.fails() ? found.followedBy(Mode.TO_KEEP_BAD_DATA) : found);
    }
    if (wantsProblem()) {
      report(row, problems.ofRow(row, fault.describe(row, binding.table)));
    }
    malformed = true;
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    if (wantsProblem()) {
      report(row, problems.ofMisfit(row, column, cell, reader));
    }
    hasBadCell = true;
    rescue(column.key(), cell);
  }

  @Override
  public void missing(Row row, Field column) {
    if (wantsProblem()) {
      report(row, problems.ofMissing(row, column));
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

  /** Only a row's first fault is put in words, and only for a mode that shows them. */
  private boolean wantsProblem() {
    return mode.fails() || (mode == Mode.CHECKED && problem == null);
  }

  private void report(Row row, ReadProblem found) {
    if (mode.fails()) {
      throw new ReadException(found.followedBy(Mode.TO_READ_ON));
    }
    problem = found.values(textOf(row), undecodableBytesOf(row));
  }
}

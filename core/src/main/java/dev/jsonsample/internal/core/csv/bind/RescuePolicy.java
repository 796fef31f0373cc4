package dev.jsonsample.internal.core.csv.bind;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.RescuedText;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rescuing: every row is kept, and what did not fit goes to the rescued column. */
final class RescuePolicy implements BadRowPolicy {
  private final Set<String> folderColumns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /** The columns that the file lacks, but for required ones, which the decoder reports. */
  private final List<Field> absent;

  /** Other encodings are decoded before their rows are found, so a row has no bytes to keep. */
  private final boolean keepsBytes;

  private RescuedText rescued = new RescuedText();
  private boolean malformed;

  RescuePolicy(TableBinding binding, List<String> folderColumns) {
    this.folderColumns.addAll(folderColumns);
    keepsBytes = binding.table.options().hasByteOffsets();
    absent = binding.absentColumns().stream().filter(c -> !c.required()).collect(toList());
  }

  @Override
  public void startRow() {
    malformed = false;
    if (!rescued.isEmpty()) {
      rescued = new RescuedText();
    }
    absent.forEach(column -> add(column.key(), null));
  }

  @Override
  public void malformed(Row row, Supplier<String> fault) {
    malformed = true;
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    add(column.key(), cell);
  }

  @Override
  public void missing(Row row, Field column) {
    add(column.key(), null);
  }

  @Override
  public void unknown(Row row, String name, String cell) {
    if (!folderColumns.contains(name)) {
      add(name, cell);
    }
  }

  @Override
  public boolean wantsUnknown() {
    return true;
  }

  /** The cells of a malformed row may have slipped into the wrong columns. */
  @Override
  public boolean keepsCells() {
    return !malformed;
  }

  @Override
  public byte @Nullable [] errorText(Row row) {
    if (malformed) {
      return RescuedText.ofMalformed(row.text(), keepsBytes ? row.undecodableBytes() : null);
    }
    return rescued.isEmpty() ? null : rescued.finish();
  }

  private void add(String column, @Nullable String cell) {
    rescued.addText(FieldPath.quoteIfNeeded(column), cell);
  }
}

package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.schema.Field;
import org.jspecify.annotations.Nullable;

/** Spark's PERMISSIVE, which keeps what fits of a bad row, and DROPMALFORMED, which drops it. */
final class Tolerating implements BadRowPolicy {
  private final Mode mode;
  private boolean bad;

  Tolerating(Mode mode) {
    this.mode = mode;
  }

  @Override
  public void startRow() {
    bad = false;
  }

  @Override
  public void malformed(Row row, String fault) {
    bad = true;
  }

  @Override
  public void misfit(Row row, Field column, String cell, CellReader reader) {
    bad = true;
  }

  @Override
  public void missing(Row row, Field column) {
    bad = true;
  }

  @Override
  public boolean dropsRow() {
    return bad && mode == Mode.DROPMALFORMED;
  }

  @Override
  public @Nullable String sideText(Row row) {
    return bad ? row.text() : null;
  }
}

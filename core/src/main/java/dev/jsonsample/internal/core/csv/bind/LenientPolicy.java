package dev.jsonsample.internal.core.csv.bind;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.RowFault;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Field;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Spark's PERMISSIVE, which keeps what fits of a bad row, and DROPMALFORMED, which drops it. */
final class LenientPolicy implements BadRowPolicy {
  private final Mode mode;
  private final Table table;
  private final String origin;
  private boolean bad;

  LenientPolicy(Mode mode, Table table, String origin) {
    this.mode = mode;
    this.table = table;
    this.origin = origin;
  }

  @Override
  public void startRow() {
    bad = false;
  }

  /** Fails where it cannot tell one row from many, since either guess may lose or invent rows. */
  @Override
  public void malformed(Row row, Supplier<String> fault) {
    if (table.check(row) == RowFault.SWALLOWED_ROWS) {
      throw new ReadException(origin + ", " + row.position() + ": " + fault.get());
    }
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
  public byte @Nullable [] errorText(Row row) {
    return bad ? row.text().getBytes(UTF_8) : null;
  }
}

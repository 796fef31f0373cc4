package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.bind.RowListener;
import dev.jsonsample.internal.core.csv.text.Row;
import org.jspecify.annotations.Nullable;

/** Listens while a row is decoded, and then says what becomes of it. */
interface BadRowPolicy extends RowListener {
  /** Forgets the row before. */
  default void startRow() {}

  default boolean dropsRow() {
    return false;
  }

  /** Whether the values that were decoded go in their columns. */
  default boolean keepsCells() {
    return true;
  }

  /** The value of the rescued or corrupt record column. */
  default @Nullable String sideText(Row row) {
    return null;
  }
}

package dev.jsonsample.internal.core.csv.bind;

import dev.jsonsample.internal.core.csv.text.Row;
import org.jspecify.annotations.Nullable;

/** What a {@link Mode} does with a bad row. It listens while each row is decoded. */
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

  /** The UTF-8 of the rescued or corrupt record column, or null for a row that has none. */
  default byte @Nullable [] errorText(Row row) {
    return null;
  }

  @Override
  default boolean wantsUnknown() {
    return false;
  }
}

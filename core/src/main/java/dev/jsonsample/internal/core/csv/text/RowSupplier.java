package dev.jsonsample.internal.core.csv.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Rows, one after another. */
public interface RowSupplier {
  /** The next row, or null from the end on. */
  @Nullable Row next() throws IOException;
}

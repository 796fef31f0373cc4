package dev.jsonsample.internal.core.csv.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A source of CSV rows, which gives them one at a time. */
public interface RowSupplier {
  /** The next row, or null from the end on. */
  @Nullable Row next() throws IOException;

  /** The same, but faster: the next call of this method may write over the row. */
  default @Nullable Row nextReused() throws IOException {
    return next();
  }
}

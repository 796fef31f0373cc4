package dev.jsonsample.internal.spark.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** A reader from which a task pulls Spark rows, one at a time. */
public interface RowSource {
  /** The next row, which is valid until the next call, or null at the end. */
  @Nullable UnsafeRow next() throws IOException;

  /** A copy of each row that is left. */
  default List<UnsafeRow> copyOfRest() throws IOException {
    List<UnsafeRow> rows = new ArrayList<>();
    for (UnsafeRow row = next(); row != null; row = next()) {
      rows.add(row.copy());
    }
    return rows;
  }

  /**
   * Whether the last row's record had no key for a column, so that the column's default applies.
   */
  default boolean isAbsent(int column) {
    return false;
  }
}

package dev.jsonsample.internal.core.csv.infer;

import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.NumberStyle;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether each column of a CSV file writes numbers as {@code 1,234.5} or {@code 1.234,5}:
 * from its cells, the file's other columns, or the delimiter.
 */
public final class FileStyle {
  private final Set<NumberStyle> proven = EnumSet.noneOf(NumberStyle.class);
  private final String delimiter;

  public FileStyle(Collection<ColumnProfile> columns, String delimiter) {
    this.delimiter = delimiter;
    for (ColumnProfile column : columns) {
      NumberStyle style = column.provenStyle();
      if (style != null) {
        proven.add(style);
      }
    }
  }

  /** The column's style, or null if it has a number such as {@code 1,234} that nothing settles. */
  public @Nullable NumberStyle of(ColumnProfile column) {
    NumberStyle shown = column.provenStyle();
    if (shown != null) {
      return shown;
    }
    boolean commaDelimited = NumberStyle.POINT.goesWith(delimiter);
    // A stray list such as "1,2" must not turn the 1.234 of a comma-separated file into 1234.
    if (proven.equals(Set.of(NumberStyle.COMMA)) && !commaDelimited) {
      return NumberStyle.COMMA;
    }
    ValueExample ambiguous = column.ambiguous();
    if (ambiguous == null || proven.equals(Set.of(NumberStyle.POINT))) {
      return NumberStyle.POINT;
    }
    // Where the decimal mark is a comma, files have semicolons; elsewhere a lone point is decimal.
    boolean usual =
        commaDelimited
            || (!NumberStyle.COMMA.goesWith(delimiter) && ambiguous.text().contains("."));
    return usual && proven.isEmpty() ? NumberStyle.POINT : null;
  }
}

package dev.jsonsample.internal.core.define.csv;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.text.Location;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column of one sample, and what its cells show. */
final class SampleColumn {
  final String name;

  /** Where its header cell is or, with no header, its first cell. */
  final Location start;

  final ColumnProfile profile;

  /** How it writes numbers, or null if nothing settles that. Set once the sample has been read. */
  @Nullable NumberStyle style;

  private final int index;
  private long typedCells;

  SampleColumn(String name, String sample, int index, long firstLine, boolean inferTemporal) {
    this.name = name;
    this.index = index;
    this.start = locationOf(sample, firstLine, index);
    this.profile = new ColumnProfile(inferTemporal);
  }

  /** A location in CSV counts cells, not characters. */
  static Location locationOf(String sample, long line, int index) {
    return new Location(sample, line, index + 1L);
  }

  /** Takes in a cell that is not null. */
  void add(String cell, long line) {
    CellKind kind = profile.add(cell, () -> locationOf(start.file(), line, index));
    if (kind.isTyped()) {
      typedCells++;
    }
  }

  /** The first cell of each kind, in the column's number style. */
  Map<CellKind, ValueExample> kinds() {
    return profile.kinds(Objects.requireNonNullElse(style, NumberStyle.POINT));
  }

  /** Whether at least half of the cells have a type, so that text among them looks like a slip. */
  boolean isMostlyTyped() {
    return typedCells > 0 && 2 * typedCells >= profile.values().count();
  }
}

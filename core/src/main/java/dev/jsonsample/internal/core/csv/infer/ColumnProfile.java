package dev.jsonsample.internal.core.csv.infer;

import dev.jsonsample.internal.core.schema.NumberStyle;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the cells of one column of one file are, under each number style. */
public final class ColumnProfile {
  /** A cell, as a message cites it. */
  public static final class Example {
    private final long line;
    private final String cell;

    Example(long line, String cell) {
      this.line = line;
      this.cell = cell;
    }

    public long line() {
      return line;
    }

    public String cell() {
      return cell;
    }
  }

  private final boolean inferTemporal;
  private final Map<CellKind, Example> withPoint = new EnumMap<>(CellKind.class);
  private final Map<CellKind, Example> withComma = new EnumMap<>(CellKind.class);
  private @Nullable Example ambiguous;
  private long typedCells;
  private long otherCells;

  public ColumnProfile(boolean inferTemporal) {
    this.inferTemporal = inferTemporal;
  }

  /** Takes in a cell that is not null. */
  public void add(String cell, long line) {
    CellKind point = CellKind.of(cell, NumberStyle.POINT, inferTemporal);
    boolean marked = cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0;
    CellKind comma = marked ? CellKind.of(cell, NumberStyle.COMMA, inferTemporal) : point;
    withPoint.computeIfAbsent(point, first -> new Example(line, cell));
    withComma.computeIfAbsent(comma, first -> new Example(line, cell));
    if (marked && ambiguous == null && NumberStyle.isAmbiguous(cell.trim())) {
      ambiguous = new Example(line, cell);
    }
    if (point.isTyped() || comma.isTyped()) {
      typedCells++;
    } else {
      otherCells++;
    }
  }

  public boolean isEmpty() {
    return withPoint.isEmpty();
  }

  /** The first cell of each kind, if numbers are in this style. */
  public Map<CellKind, Example> kinds(NumberStyle style) {
    return Collections.unmodifiableMap(style == NumberStyle.POINT ? withPoint : withComma);
  }

  /** The style in which all cells are numbers, if there is exactly one. */
  public @Nullable NumberStyle provenStyle() {
    boolean point = !withPoint.containsKey(CellKind.TEXT);
    if (point != withComma.containsKey(CellKind.TEXT)) {
      return null;
    }
    return point ? NumberStyle.POINT : NumberStyle.COMMA;
  }

  /** A cell that the styles read as two different numbers, where no cell is text in either. */
  public @Nullable Example ambiguous() {
    return withPoint.containsKey(CellKind.TEXT) || withComma.containsKey(CellKind.TEXT)
        ? null
        : ambiguous;
  }

  /** Whether at least half of the cells have a type, so that text among them looks like a slip. */
  public boolean isMostlyTyped() {
    return typedCells > 0 && typedCells >= otherCells;
  }
}

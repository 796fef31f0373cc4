package dev.jsonsample.internal.core.csv.infer;

import static dev.jsonsample.internal.core.schema.NumberStyle.COMMA;
import static dev.jsonsample.internal.core.schema.NumberStyle.POINT;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueKind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of cell seen in one CSV column, under each number style ({@code 1.5} or {@code 1,5}).
 * It is a view of a {@link ValueProfile}, which holds the examples and can be merged with those of
 * other splits.
 */
public final class ColumnProfile implements Serializable {
  private static final long serialVersionUID = 1;

  /** A longer cell is kept only as an excerpt. No number or time in real data is that long. */
  private static final int MAX_EXAMPLE_LENGTH = 400;

  private final ValueProfile values;
  private final boolean inferTemporal;

  /** Made for the first cell, since a profile that is only merged needs none. */
  private transient @Nullable CellClassifier classifier;

  /** The kinds that {@link #add} has met, so that most cells cost no look-up in the profile. */
  private final EnumSet<CellKind> metWithPoint = EnumSet.noneOf(CellKind.class);

  private final EnumSet<CellKind> metWithComma = EnumSet.noneOf(CellKind.class);
  private boolean metAmbiguous;

  /** An empty profile, for the cells of one file or split in their order. */
  public ColumnProfile(boolean inferTemporal) {
    this(new ValueProfile(), inferTemporal);
  }

  private ColumnProfile(ValueProfile values, boolean inferTemporal) {
    this.values = values;
    this.inferTemporal = inferTemporal;
  }

  /** A view for reading what a profile holds. */
  public static ColumnProfile of(ValueProfile values) {
    return new ColumnProfile(values, false);
  }

  /**
   * Adds a cell that is not null, and returns its kind. If only one number style gives the cell a
   * type, that is the kind returned.
   */
  public CellKind add(String cell, Supplier<Location> location) {
    if (classifier == null) {
      classifier = new CellClassifier(inferTemporal);
    }
    values.addCount(1);
    CellKind point = classifier.kindOf(cell, POINT);
    boolean marked = cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0;
    CellKind comma = marked ? classifier.kindOf(cell, COMMA) : point;
    if (metWithPoint.add(point)) {
      keep(new StyledKind(POINT, point), cell, location);
    }
    if (metWithComma.add(comma)) {
      keep(new StyledKind(COMMA, comma), cell, location);
    }
    if (marked && !metAmbiguous && StyledNumber.isAmbiguous(cell.trim())) {
      metAmbiguous = true;
      keep(Ambiguity.AMBIGUOUS, cell, location);
    }
    return point.isTyped() ? point : comma;
  }

  private void keep(ValueKind kind, String cell, Supplier<Location> location) {
    String text = cell.length() <= MAX_EXAMPLE_LENGTH ? cell : Excerpt.shorten(cell);
    values.add(kind, new ValueExample(location.get(), text));
  }

  /** The examples and the count of cells, to be merged with those of other splits. */
  public ValueProfile values() {
    return values;
  }

  public boolean isEmpty() {
    return values.count() == 0;
  }

  /** The first cell of each kind, if numbers are in this style. */
  public Map<CellKind, ValueExample> kinds(NumberStyle style) {
    Map<CellKind, ValueExample> kinds = new EnumMap<>(CellKind.class);
    for (CellKind kind : CellKind.values()) {
      ValueExample example = values.examples().get(new StyledKind(style, kind));
      if (example != null) {
        kinds.put(kind, example);
      }
    }
    return kinds;
  }

  /** The only style in which no cell is text, or null if that holds for both or for neither. */
  public @Nullable NumberStyle provenStyle() {
    if (hasText(POINT) == hasText(COMMA)) {
      return null;
    }
    return hasText(POINT) ? COMMA : POINT;
  }

  /** A cell that the styles read as two different numbers, where no cell is text in either. */
  public @Nullable ValueExample ambiguous() {
    return hasText(POINT) || hasText(COMMA) ? null : values.examples().get(Ambiguity.AMBIGUOUS);
  }

  /** A few cells, in the order of the data, from which inference gives what it gives from all. */
  public List<String> decidingCells() {
    return Stream.of(kinds(POINT), kinds(COMMA))
        .map(kinds -> kinds.values().stream())
        .reduce(Stream.ofNullable(ambiguous()), Stream::concat)
        .sorted(ValueExample.ORDER)
        .map(ValueExample::text)
        .distinct()
        .collect(toList());
  }

  private boolean hasText(NumberStyle style) {
    return kinds(style).keySet().stream().anyMatch(CellKind::isText);
  }

  private enum Ambiguity implements ValueKind {
    AMBIGUOUS
  }

  /** What a cell is under one number style. */
  private static final class StyledKind implements ValueKind {
    private static final long serialVersionUID = 1;

    private final NumberStyle style;
    private final CellKind kind;

    StyledKind(NumberStyle style, CellKind kind) {
      this.style = style;
      this.kind = kind;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof StyledKind
          && ((StyledKind) other).style == style
          && ((StyledKind) other).kind == kind;
    }

    @Override
    public int hashCode() {
      return Objects.hash(style, kind);
    }
  }
}

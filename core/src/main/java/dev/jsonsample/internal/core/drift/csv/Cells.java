package dev.jsonsample.internal.core.drift.csv;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueKind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Some cells of one column in one split. Their examples are those that the processor's profile
 * keeps: a cell of each kind under each number style, and one that the styles read differently.
 */
final class Cells {
  private static final ValueKind AMBIGUOUS = new StyledKind("AMBIGUOUS");

  /** Beyond this length, no cell is a real number or time. */
  private static final int MAX_TYPED_LENGTH = 400;

  private final ColumnProfile profile;
  private long count;

  Cells(boolean inferTemporal) {
    this.profile = new ColumnProfile(inferTemporal);
  }

  void add(String cell, long position) {
    profile.add(cell, position);
    count++;
  }

  long count() {
    return count;
  }

  void addTo(ValueProfile values, LongFunction<Location> locations) {
    values.addCount(count);
    for (NumberStyle style : NumberStyle.values()) {
      profile
          .kinds(style)
          .forEach((kind, cell) -> values.add(kindOf(style, kind), example(cell, kind, locations)));
    }
    ColumnProfile.Example ambiguous = profile.ambiguous();
    if (ambiguous != null) {
      values.add(AMBIGUOUS, example(ambiguous, CellKind.FRACTION, locations));
    }
  }

  private static ValueKind kindOf(NumberStyle style, CellKind kind) {
    return new StyledKind(style.name() + ' ' + kind.name());
  }

  private static ValueExample example(
      ColumnProfile.Example cell, CellKind kind, LongFunction<Location> locations) {
    String text = cell.cell();
    boolean keep =
        text.length() <= MAX_TYPED_LENGTH && (kind.isTyped() || NumberStyle.isNumber(text));
    return new ValueExample(locations.apply(cell.line()), keep ? text : Excerpt.shorten(text));
  }

  /** The cells that decide the type, in the order of the data. */
  static List<String> decidingCells(ValueProfile values) {
    Map<ValueKind, ValueExample> examples = new HashMap<>(values.examples());
    examples.remove(Kind.NULL);
    // Beside text, a split keeps no ambiguous cell. That of another split must not count either.
    for (NumberStyle style : NumberStyle.values()) {
      if (values.has(kindOf(style, CellKind.TEXT))) {
        examples.remove(AMBIGUOUS);
      }
    }
    return examples.values().stream()
        .sorted(ValueExample.ORDER)
        .map(ValueExample::text)
        .distinct()
        .collect(Collectors.toList());
  }

  private static final class StyledKind implements ValueKind {
    private static final long serialVersionUID = 1;
    private final String name;

    StyledKind(String name) {
      this.name = name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof StyledKind && name.equals(((StyledKind) other).name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }
}

package dev.jsonsample.internal.drift.csv;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Some cells of one column in one split. Their witnesses are those that the processor's profile
 * keeps: a cell of each kind under each number style, and one that the styles read differently.
 */
final class Cells {
  private static final String AMBIGUOUS = "AMBIGUOUS";

  /** Beyond this length, no cell is a number or a time in earnest. */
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

  void addTo(Values values, String file) {
    values.addCount(count);
    for (NumberStyle style : NumberStyle.values()) {
      profile
          .kinds(style)
          .forEach((kind, cell) -> values.witness(sortOf(style, kind), example(cell, kind, file)));
    }
    ColumnProfile.Example ambiguous = profile.ambiguous();
    if (ambiguous != null) {
      values.witness(AMBIGUOUS, example(ambiguous, CellKind.FRACTION, file));
    }
  }

  private static String sortOf(NumberStyle style, CellKind kind) {
    return style.name() + ' ' + kind.name();
  }

  private static Example example(ColumnProfile.Example cell, CellKind kind, String file) {
    String text = cell.cell();
    boolean keep =
        text.length() <= MAX_TYPED_LENGTH && (kind.isTyped() || NumberStyle.isNumber(text));
    return new Example(file, 0, cell.line(), keep ? text : Example.shorten(text));
  }

  /** The cells that decide the type, in the order of the data. */
  static List<String> witnessesOf(Values values) {
    var witnesses = values.witnesses();
    witnesses.remove(Values.NULL);
    // Beside text, a split keeps no ambiguous cell. That of another split must not count either.
    for (NumberStyle style : NumberStyle.values()) {
      if (values.has(sortOf(style, CellKind.TEXT))) {
        witnesses.remove(AMBIGUOUS);
      }
    }
    return witnesses.values().stream()
        .sorted(Example.ORDER)
        .map(Example::text)
        .distinct()
        .collect(Collectors.toList());
  }
}

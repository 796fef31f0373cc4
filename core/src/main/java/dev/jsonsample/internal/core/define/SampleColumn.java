package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column of one CSV sample, with a profile of its cells. */
final class SampleColumn implements Serializable {
  private static final long serialVersionUID = 1;

  final String name;

  /** Where its header cell is or, with no header, its first cell. */
  Location start;

  final ColumnProfile profile;

  /**
   * How it writes numbers, or null if the sample does not tell. Set once the sample has been read.
   */
  @Nullable NumberStyle style;

  /** The texts that look like null markers, such as N/A, in the order of the file. */
  final LinkedHashSet<String> markers = new LinkedHashSet<>();

  /** The first currency sign in a column with a numeric hint, or empty. */
  String currency = "";

  /** Whether a column with a numeric hint has a number in parentheses. */
  boolean hasParentheses;

  private final boolean hintedNumeric;

  private long typedCells;

  SampleColumn(String name, Location start, @Nullable HintNode hint, boolean inferTemporal) {
    Type hinted = hint == null ? null : hint.scalar();
    this.hintedNumeric = hinted != null && hinted.isNumeric();
    this.name = name;

    this.start = start;
    this.profile = new ColumnProfile(inferTemporal);
  }

  /** A location in CSV counts cells, not characters. */
  static Location locationOf(String sample, long line, int index) {
    return new Location(sample, line, index + 1L);
  }

  /** A task that starts in the middle of a file knows no lines. */
  static Location locationOf(String file, Row row, int index) {
    return row.line() == Row.UNKNOWN
        ? Location.ofByte(file, 0, row.offset())
        : locationOf(file, row.line(), index);
  }

  /** Adds a cell that is not null. */
  void add(String cell, Row row) {
    String text = hintedNumeric ? numberIn(cell) : cell;
    CellKind kind =
        profile.add(text, () -> locationOf(start.file(), row, (int) start.column() - 1));
    if (kind.isTyped()) {
      typedCells++;
    } else if (kind == CellKind.MARKER) {
      markers.add(cell);
    }
  }

  /** Adds a quoted empty cell that is kept. It is text, except that a number reads it as null. */
  void addEmptyText(Row row) {
    if (!hintedNumeric) {
      add("", row);
    }
  }

  /** Adds the same column of other rows. Neither has a hint. */
  void merge(SampleColumn other) {
    start = Collections.min(List.of(start, other.start));
    profile.values().merge(other.profile.values());
    markers.addAll(other.markers);
    typedCells += other.typedCells;
  }

  /** The number in an amount, so that amounts count towards the number style too. */
  private String numberIn(String cell) {
    if (currency.isEmpty()) {
      currency = Amounts.currencyOf(cell);
    }
    hasParentheses |= cell.indexOf('(') >= 0;
    return Amounts.toNumber(cell, currency);
  }

  /**
   * The first cell of each kind, in the column's number style. Text in a column keeps it from
   * proving a style, so there the style is the one that finds the real text, and not {@code 1,5}.
   */
  Map<CellKind, ValueExample> kinds() {
    NumberStyle assumed = Objects.requireNonNullElse(style, NumberStyle.POINT);
    boolean misleads = takesNumberForText(assumed) && !takesNumberForText(assumed.other());
    return profile.kinds(misleads ? assumed.other() : assumed);
  }

  private boolean takesNumberForText(NumberStyle in) {
    ValueExample text = profile.kinds(in).get(CellKind.TEXT);
    return text != null && StyledNumber.isNumber(text.text());
  }

  /**
   * Whether at least half of the cells have a type, so that text among them looks like a mistake.
   */
  boolean isMostlyTyped() {
    return typedCells > 0 && 2 * typedCells >= profile.values().count();
  }
}

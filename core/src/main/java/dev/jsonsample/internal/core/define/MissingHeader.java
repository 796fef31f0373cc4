package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.csv.infer.CellClassifier;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.schema.NumberStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Notices a CSV sample that seems to have no header: in each column of numbers, booleans or dates,
 * the first row has such a value too. Years and consecutive numbers are common column names, so
 * they do not count unless the second row looks the same. An address above others counts too.
 */
final class MissingHeader {
  private static final Pattern YEAR = Pattern.compile("(1[89]|2[01])\\d\\d");
  private static final Pattern SMALL_INTEGER = Pattern.compile("\\d{1,9}");
  private static final String TEXT = CellKind.TEXT.description();

  private final CellClassifier classifier = new CellClassifier(/* inferTemporal= */ true);
  private final Set<String> nullValues;

  MissingHeader(Set<String> nullValues) {
    this.nullValues = nullValues;
  }

  boolean looksLikeRows(Row header, List<Row> rows) {
    List<String> names = new ArrayList<>();
    List<String> cellsBelow = new ArrayList<>();
    for (int i = 0; i < header.width(); i++) {
      List<String> cells = valuesAt(i, rows);
      if (!isValue(header.cell(i)) || cells.isEmpty()) {
        continue;
      }
      if (describe(cells).contains(TEXT)) {
        if (!DataKeys.isAddress(header.cell(i)) || cells.stream().noneMatch(DataKeys::isAddress)) {
          continue;
        }
      } else if (!describe(cells).contains(describe(header.cell(i)))) {
        return false;
      }
      names.add(header.cell(i));
      cellsBelow.add(cells.get(0));
    }
    return !names.isEmpty()
        && (!areYears(names) || areYears(cellsBelow))
        && (!areConsecutive(names) || areConsecutive(cellsBelow));
  }

  private List<String> valuesAt(int index, List<Row> rows) {
    return rows.stream().map(row -> row.cell(index)).filter(this::isValue).collect(toList());
  }

  private boolean isValue(String cell) {
    return !cell.isBlank() && !nullValues.contains(cell) && kindOf(cell) != CellKind.MARKER;
  }

  private Set<String> describe(List<String> cells) {
    return cells.stream().map(this::describe).collect(toSet());
  }

  /** What the cell is in broad terms: "a number", or the shape 9/9/9 for {@code 03/04/2024}. */
  private String describe(String cell) {
    CellKind kind = kindOf(cell);
    return kind.isText() && cell.chars().noneMatch(Character::isLetter)
        ? cell.replaceAll("[\\d.,]+", "9")
        : kind.description();
  }

  private CellKind kindOf(String cell) {
    CellKind kind = classifier.kindOf(cell, NumberStyle.POINT);
    return kind.isTyped() ? kind : classifier.kindOf(cell, NumberStyle.COMMA);
  }

  private static boolean areYears(List<String> cells) {
    return cells.stream().allMatch(YEAR.asMatchPredicate());
  }

  private static boolean areConsecutive(List<String> cells) {
    return cells.size() > 1
        && cells.stream().allMatch(SMALL_INTEGER.asMatchPredicate())
        && IntStream.range(1, cells.size())
            .allMatch(
                i -> Integer.parseInt(cells.get(i)) == Integer.parseInt(cells.get(i - 1)) + 1);
  }
}

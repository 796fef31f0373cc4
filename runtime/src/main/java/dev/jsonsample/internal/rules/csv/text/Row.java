package dev.jsonsample.internal.rules.csv.text;

import dev.jsonsample.internal.rules.csv.Excerpt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One record of a file: its cells, or why it has none. */
public final class Row {
  /** Why a row's text could not be cut into cells. */
  public enum Damage {
    BAD_BYTES,
    BAD_QUOTES
  }

  private final Line first;
  private final String text;
  private final String cellText;
  private final int[] bounds;
  private final int width;
  private final @Nullable Damage damage;

  /**
   * Cell {@code i} is {@code cellText} from {@code bounds[2 * i]} to {@code bounds[2 * i + 1]}, so
   * that no string is made for a cell that nobody reads.
   */
  Row(Line first, String text, String cellText, int[] bounds, int width, @Nullable Damage damage) {
    this.first = first;
    this.text = text;
    this.cellText = cellText;
    this.bounds = bounds;
    this.width = width;
    this.damage = damage;
  }

  static Row ofCells(Line first, String text, List<String> cells, @Nullable Damage damage) {
    int[] bounds = new int[2 * cells.size()];
    int end = 0;
    for (int i = 0; i < cells.size(); i++) {
      bounds[2 * i] = end;
      end += cells.get(i).length();
      bounds[2 * i + 1] = end;
    }
    return new Row(first, text, String.join("", cells), bounds, cells.size(), damage);
  }

  /** The row as it was written, without its last line end. */
  public String text() {
    return text;
  }

  public @Nullable Damage damage() {
    return damage;
  }

  /** The number of cells, empty ones included. */
  public int width() {
    return width;
  }

  /** The text of a cell, which is empty past the end of the row. */
  public String cell(int index) {
    return index < width ? cellText.substring(bounds[2 * index], bounds[2 * index + 1]) : "";
  }

  /** The number of cells up to the last one that is not empty. */
  public int usedWidth() {
    int used = width;
    while (used > 0 && bounds[2 * used - 2] == bounds[2 * used - 1]) {
      used--;
    }
    return used;
  }

  /** Where the row starts: in bytes if the encoding can be split, else in characters. */
  public long offset() {
    return first.offset;
  }

  /** The number of the row's first line, from 1, or {@link Line#UNKNOWN}. */
  public long line() {
    return first.number;
  }

  /** The place for a message: the line where it is known, else the byte. */
  public String position() {
    if (first.number != Line.UNKNOWN) {
      return "line " + first.number;
    }
    return first.offset != Line.UNKNOWN ? "byte " + first.offset : "row " + Excerpt.of(text);
  }
}

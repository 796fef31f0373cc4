package dev.jsonsample.internal.rules.csv.text;

import dev.jsonsample.internal.rules.csv.Excerpt;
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
  private final String[] cells;
  private final @Nullable Damage damage;

  Row(Line first, String text, String[] cells, @Nullable Damage damage) {
    this.first = first;
    this.text = text;
    this.cells = cells;
    this.damage = damage;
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
    return cells.length;
  }

  /** The text of a cell, which is empty past the end of the row. */
  public String cell(int index) {
    return index < cells.length ? cells[index] : "";
  }

  /** The number of cells up to the last one that is not empty. */
  public int usedWidth() {
    int width = cells.length;
    while (width > 0 && cells[width - 1].isEmpty()) {
      width--;
    }
    return width;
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

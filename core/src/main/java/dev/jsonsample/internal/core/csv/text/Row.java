package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.text.Excerpt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One record of a file: its cells, or why it has none. */
public final class Row {
  /** Why a row's text could not be cut into cells. */
  public enum Damage {
    BAD_BYTES,
    BAD_QUOTES
  }

  private final Line source;
  private final String cellText;
  private final int[] bounds;
  private final int width;

  /**
   * Cell {@code i} is {@code cellText} from {@code bounds[2 * i]} to {@code bounds[2 * i + 1]}, so
   * that no string is made for a cell that nobody reads. A row with broken quotes has no cells.
   */
  Row(Line source, String cellText, int[] bounds, int width) {
    this.source = source;
    this.cellText = cellText;
    this.bounds = bounds;
    this.width = width;
  }

  static Row ofCells(Line source, List<String> cells) {
    int[] bounds = new int[2 * cells.size()];
    int end = 0;
    for (int i = 0; i < cells.size(); i++) {
      bounds[2 * i] = end;
      end += cells.get(i).length();
      bounds[2 * i + 1] = end;
    }
    return new Row(source, String.join("", cells), bounds, cells.size());
  }

  /** The row as it was written, without its last line end. */
  public String text() {
    return source.text;
  }

  public @Nullable Damage damage() {
    return source.undecodable ? Damage.BAD_BYTES : width == 0 ? Damage.BAD_QUOTES : null;
  }

  /** The row's bytes, if its text cannot give them back and its encoding can be split. */
  public byte @Nullable [] undecodableBytes() {
    String written = source.written;
    return source.undecodable && written != null ? written.getBytes(ISO_8859_1) : null;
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
    return source.offset;
  }

  /** The number of the row's first line, from 1, or {@link Line#UNKNOWN}. */
  public long line() {
    return source.number;
  }

  /** The place for a message: the line where it is known, else the byte. */
  public String position() {
    if (source.number != Line.UNKNOWN) {
      return "line " + source.number;
    }
    return source.offset != Line.UNKNOWN ? "byte " + source.offset : "row " + Excerpt.of(text());
  }
}

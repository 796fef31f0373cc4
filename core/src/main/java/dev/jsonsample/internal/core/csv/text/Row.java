package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.text.Excerpt;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One row of a CSV file: its cells, or why it could not be split into cells. A cell is a range of
 * the row's bytes, so nothing is decoded or copied for a cell that nobody reads. It never changes,
 * unless it came from {@link RowSupplier#nextReused}.
 */
public final class Row {
  /** In place of a row's line or offset, where the reader cannot know it. */
  public static final long UNKNOWN = -1;

  /** {@link #bytes} has this many bytes after the row, so that text is read in whole words. */
  public static final int PADDING = JsonCursor.PADDING;

  /** Enough for any excerpt, at four bytes to a character. */
  private static final int EXCERPT_BYTES = 1 << 10;

  private final Line line;
  private final Dialect dialect;

  /** The start and the end of each cell, inside its quotes. */
  int[] bounds;

  /** The number of cells, which is 0 if the quotes are broken. */
  int width;

  /** False only if no cell has an escape, which spares the search for one. */
  boolean mayHaveEscapes = true;

  private final long span;
  private final boolean last;

  Row(Line line, Dialect dialect, int[] bounds, long span, boolean last) {
    this.line = line;
    this.dialect = dialect;
    this.bounds = bounds;
    this.width = bounds.length / 2;
    this.span = span;
    this.last = last;
  }

  /** The row as it was written, without its last line end. */
  public String text() {
    return new String(line.bytes, line.start, length(), UTF_8);
  }

  /** The start of the text, as a message shows it. */
  public String excerpt() {
    return Excerpt.of(new String(line.bytes, line.start, Math.min(length(), EXCERPT_BYTES), UTF_8));
  }

  /** The length of the text in UTF-8. */
  public int length() {
    return line.end - line.start;
  }

  public boolean hasTextOf(Row other) {
    Line that = other.line;
    return length() == other.length()
        && Arrays.equals(line.bytes, line.start, line.end, that.bytes, that.start, that.end);
  }

  /** Whether some of the row's bytes are not in the file's encoding. */
  public boolean hasBadBytes() {
    return line.undecodable != null;
  }

  /** Whether a quote is never closed, or has text after it. The row then has no cells. */
  public boolean hasBadQuotes() {
    return width == 0;
  }

  /**
   * The bytes as read if {@link #hasBadBytes}, else null. UTF-16 and the like are read as UTF-8.
   */
  public @Nullable ByteBuffer undecodableBytes() {
    return line.undecodable == null ? null : line.undecodable.duplicate();
  }

  /**
   * How many bytes after the row's start its last line starts, which is 0 for a row of one line. If
   * its quotes are broken, it is 0 unless the search for a closing quote ended at its limit.
   */
  public long span() {
    return span;
  }

  /** This row, known to be the last of its table. */
  public Row asLast() {
    return new Row(line, dialect, Arrays.copyOf(bounds, 2 * width), span, true);
  }

  public boolean isLast() {
    return last;
  }

  public boolean isComment() {
    return dialect.isComment(line);
  }

  /** Whether the row is only white space, or all its cells are empty. */
  public boolean isBlank() {
    if (!isEmpty(0) && line.bytes[start(0)] > ' ') {
      return false; // Most rows show it at once.
    }
    if (usedWidth() == 0) {
      return !hasBadBytes() && !hasBadQuotes();
    }
    for (int at = line.start; at < line.end; at++) {
      if (line.bytes[at] > ' ') {
        return false; // Visible ASCII, which spares decoding the row.
      }
    }
    return text().isBlank();
  }

  /** The number of cells, empty ones included. */
  public int width() {
    return width;
  }

  /** The number of cells up to the last one that is not empty. */
  public int usedWidth() {
    int used = width();
    while (used > 0 && isEmpty(used - 1)) {
      used--;
    }
    return used;
  }

  /** Whether a cell has no text, as those past the end of the row have not. */
  public boolean isEmpty(int index) {
    return index >= width() || bounds[2 * index] == bounds[2 * index + 1];
  }

  /** An unquoted cell follows a delimiter, padding or nothing, and none of those is a quote. */
  public boolean isQuoted(int index) {
    return index < width() && dialect.quote.isBefore(line.bytes, line.start, bounds[2 * index]);
  }

  /** The text of a cell, which is empty past the end of the row. */
  @SuppressWarnings("deprecation") // That constructor is right for ASCII, and is a plain copy.
  public String cell(int index) {
    if (isEmpty(index)) {
      return "";
    }
    if (hasEscape(index)) {
      ByteBuffer text = unescape(index);
      return new String(text.array(), text.arrayOffset(), text.limit(), UTF_8);
    }
    int start = bounds[2 * index];
    int length = bounds[2 * index + 1] - start;
    return line.ascii
        ? new String(line.bytes, 0, start, length)
        : new String(line.bytes, start, length, UTF_8);
  }

  /** The text of a cell as valid UTF-8, in an array that the caller must not change. */
  public ByteBuffer utf8(int index) {
    if (isEmpty(index) || hasBadBytes()) {
      return ByteBuffer.wrap(cell(index).getBytes(UTF_8));
    }
    int start = bounds[2 * index];
    return hasEscape(index)
        ? unescape(index)
        : ByteBuffer.wrap(line.bytes, start, bounds[2 * index + 1] - start);
  }

  /** Whether the text of a cell within the row's width is this UTF-8. */
  public boolean cellEquals(int index, byte[] utf8) {
    return (hasBadBytes() || hasEscape(index))
        ? utf8(index).equals(ByteBuffer.wrap(utf8))
        : Arrays.equals(line.bytes, start(index), end(index), utf8, 0, utf8.length);
  }

  /** The array that the cells lie in, which the caller must not change. */
  public byte[] bytes() {
    return line.bytes;
  }

  /** Where a cell within the row's width starts in {@link #bytes}, inside its quotes. */
  public int start(int index) {
    return bounds[2 * index];
  }

  public int end(int index) {
    return bounds[2 * index + 1];
  }

  /** Where the row starts, or {@link #UNKNOWN}. It counts bytes if the encoding can be split. */
  public long offset() {
    return line.offset;
  }

  /** The number of the row's first line, from 1, or {@link #UNKNOWN}. */
  public long line() {
    return line.number;
  }

  /** Where the row is, for a message: its line if that is known, else its byte, else its text. */
  public String position() {
    if (line.number != UNKNOWN) {
      return "line " + line.number;
    }
    return line.offset != UNKNOWN ? "byte " + line.offset : "row " + excerpt();
  }

  /** False only if no cell has an escape. */
  public boolean mayHaveEscapes() {
    return mayHaveEscapes;
  }

  /** Whether the bytes of a cell within the row's width may differ from its text. */
  public boolean hasEscape(int index) {
    return mayHaveEscapes
        && isQuoted(index)
        && dialect.escape.find(line.bytes, start(index), end(index)) < end(index);
  }

  private ByteBuffer unescape(int index) {
    return unescape(index, ByteBuffer.allocate(end(index) - start(index)));
  }

  /**
   * Puts the text of a quoted cell in a buffer, and flips that. It drops each escape that stands
   * before a quote or an escape. Any other is text.
   */
  public ByteBuffer unescape(int index, ByteBuffer text) {
    int start = bounds[2 * index];
    int end = bounds[2 * index + 1];
    byte[] bytes = line.bytes;
    Symbol escape = dialect.escape;
    int uncopied = start;
    int at = escape.find(bytes, start, end);
    while (at < end) {
      int next = at + escape.length;
      if (dialect.quote.isAt(bytes, next, end) || escape.isAt(bytes, next, end)) {
        text.put(bytes, uncopied, at - uncopied);
        uncopied = next++;
      }
      at = escape.find(bytes, next, end);
    }
    return text.put(bytes, uncopied, end - uncopied).flip();
  }
}

package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One line of a CSV file, or several that make one row, without the last line end. Its text is a
 * range of UTF-8 in an array that it may share with other lines. Neither ever changes, except in
 * the one line that a {@link RowScanner} reuses.
 */
final class Line {
  static final Symbol BYTE_ORDER_MARK = new Symbol("\uFEFF");

  byte[] bytes;
  int start;
  int end;

  /** True only if every byte is ASCII. */
  boolean ascii;

  /** Where the line starts in its file, or {@link Row#UNKNOWN}. */
  long offset;

  /** The line's number, from 1, or {@link Row#UNKNOWN}. */
  long number;

  /** The bytes as they were read, if some of them are not in the file's encoding. */
  final @Nullable ByteBuffer undecodable;

  Line(
      byte[] bytes,
      int start,
      int end,
      boolean ascii,
      long offset,
      long number,
      @Nullable ByteBuffer undecodable) {
    this.bytes = bytes;
    // On any line, since files that were joined end to end each bring their own mark.
    this.start = start + (BYTE_ORDER_MARK.isAt(bytes, start, end) ? BYTE_ORDER_MARK.length : 0);
    this.end = end;
    this.ascii = ascii;
    this.offset = offset;
    this.number = number;
    this.undecodable = undecodable;
  }

  static Line of(String text, long offset, long number, @Nullable ByteBuffer undecodable) {
    byte[] utf8 = text.getBytes(UTF_8);
    byte[] padded = Arrays.copyOf(utf8, utf8.length + Row.PADDING);
    return new Line(padded, 0, utf8.length, false, offset, number, undecodable);
  }
}

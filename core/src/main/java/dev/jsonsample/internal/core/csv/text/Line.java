package dev.jsonsample.internal.core.csv.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a file, and its place. */
public final class Line {
  /** In place of a line's number or offset, where the reader cannot know it. */
  public static final long UNKNOWN = -1;

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  final String text;
  final String ending;
  final long offset;
  final long number;
  final boolean undecodable;

  /** The bytes as written, one to a character; null if the encoding was decoded as a stream. */
  final @Nullable String written;

  Line(
      String text,
      String ending,
      long offset,
      long number,
      boolean undecodable,
      @Nullable String written) {
    // On any line, since files that were joined end to end each bring their own mark.
    this.text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    this.ending = ending;
    this.offset = offset;
    this.number = number;
    this.undecodable = undecodable;
    this.written = written;
  }

  /** These lines as one, at the place of the first, with the line ends between them. */
  static Line join(List<Line> lines) {
    StringBuilder text = new StringBuilder();
    StringBuilder written = new StringBuilder();
    String ending = "";
    boolean undecodable = false;
    for (Line line : lines) {
      text.append(ending).append(line.text);
      written.append(ending).append(line.written);
      ending = line.ending;
      undecodable |= line.undecodable;
    }
    Line first = lines.get(0);
    return new Line(
        text.toString(),
        ending,
        first.offset,
        first.number,
        undecodable,
        first.written == null ? null : written.toString());
  }

  /** Text that comes from no file. */
  public static Line of(String text, long number) {
    return new Line(text, "\n", UNKNOWN, number, false, null);
  }

  public String text() {
    return text;
  }
}

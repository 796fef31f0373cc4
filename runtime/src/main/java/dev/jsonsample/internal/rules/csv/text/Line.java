package dev.jsonsample.internal.rules.csv.text;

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

  Line(String text, String ending, long offset, long number, boolean undecodable) {
    // On any line, since files that were joined end to end each bring their own mark.
    this.text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    this.ending = ending;
    this.offset = offset;
    this.number = number;
    this.undecodable = undecodable;
  }

  /** Text that comes from no file. */
  public static Line of(String text, long number) {
    return new Line(text, "\n", UNKNOWN, number, false);
  }

  public String text() {
    return text;
  }
}

package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import java.io.IOException;

/** Whether a JSON file has its records on separate lines (JSON Lines) or is one document. */
public enum Layout {
  /** No value crosses a line end, so the file splits, and reading resumes after a bad line. */
  LINES,
  /** Line ends are white space. One task reads the file. */
  DOCUMENT;

  /** Every task looks at the first value, so the look ends here and takes it for a document. */
  static final int MAX_FIRST_LINE = 16 << 20;

  /** A line that is cut short can seem to go on in the next, but not for this long. */
  private static final int CONVINCING_LENGTH = 64 << 10;

  /** A new cursor that treats line ends as this layout does. */
  public JsonCursor newCursor() {
    return new JsonCursor(this == DOCUMENT);
  }

  /** The layout of the file whose first byte the window is at, and still is afterwards. */
  public static Layout detect(InputWindow window) throws IOException {
    JsonCursor in = DOCUMENT.newCursor();
    window.use(in);
    try {
      return ofFirstValue(window, in);
    } finally {
      in.moveTo(0);
    }
  }

  /** A broken value that gives no sign of a document leaves the decision to the next one. */
  private static Layout ofFirstValue(InputWindow window, JsonCursor in) throws IOException {
    ValueSkipper skipper = new ValueSkipper(in);
    window.skipByteOrderMark();
    int from = in.position();
    boolean isFirst = true;
    while (true) {
      in.moveTo(from);
      skipTextLines(window, in);
      int start = in.position();
      if (start > (isFirst ? InputWindow.MARGIN : CONVINCING_LENGTH)) {
        return LINES;
      }
      try {
        skipper.skip(0);
        int end = in.position();
        return window.lineEnd(start) < end || end - start >= MAX_FIRST_LINE ? DOCUMENT : LINES;
      } catch (SyntaxError error) {
        int lineEnd = window.lineEnd(start);
        if ((isFirst && looksPrettyPrinted(window, start, lineEnd, error.position()))
            || error.position() - lineEnd >= CONVINCING_LENGTH
            || error.position() - start >= MAX_FIRST_LINE) {
          return DOCUMENT;
        }
        if (window.isCutOff(error)) {
          window.fill(0);
        } else if (lineEnd == window.limit()) {
          return LINES;
        } else {
          from = Math.max(lineEnd, error.position());
          isFirst = false;
        }
      }
    }
  }

  /** A comment, a title or a Markdown fence is damage, but says nothing of the layout. */
  private static void skipTextLines(InputWindow window, JsonCursor in) {
    while (!Recovery.isOpening(in.peekToken()) && in.position() < window.limit()) {
      in.moveTo(window.lineEnd(in.position()));
    }
  }

  /**
   * Whether a broken first value shows that it was written over several lines. Its first line is
   * only brackets, or it goes on in a second line that is indented or ends with a comma. No line of
   * a line-delimited file looks like either, even if the one above it is cut short.
   */
  private static boolean looksPrettyPrinted(InputWindow window, int start, int lineEnd, int error) {
    byte[] bytes = window.bytes();
    int second = lineEnd + (bytes[lineEnd] == '\r' && bytes[lineEnd + 1] == '\n' ? 2 : 1);
    if (bytes[start] == '[' && second < window.limit() && bytes[second] == ',') {
      return true; // Some writers put each comma of an array before the next element.
    }
    int at = start;
    while ("{[ \t".indexOf(bytes[at]) >= 0) {
      at++;
    }
    if (at == lineEnd || error <= lineEnd) {
      return at == lineEnd && at > start && lineEnd < window.limit();
    }
    int firstToken = second;
    while (bytes[firstToken] == ' ' || bytes[firstToken] == '\t') {
      firstToken++;
    }
    return error > firstToken
        && bytes[firstToken] > ' '
        && (firstToken > second || bytes[window.lineEnd(second) - 1] == ',');
  }
}

package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import java.io.IOException;

/** How the values of a file relate to its lines. */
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

  private static Layout ofFirstValue(InputWindow window, JsonCursor in) throws IOException {
    ValueSkipper skipper = new ValueSkipper(in);
    while (true) {
      in.moveTo(0);
      window.skipByteOrderMark();
      skipCommentLines(window, in);
      int start = in.position();
      if (start > InputWindow.MARGIN) {
        return LINES;
      }
      try {
        skipper.skip(0);
        int end = in.position();
        return window.lineEnd(start) < end || end - start >= MAX_FIRST_LINE ? DOCUMENT : LINES;
      } catch (SyntaxError error) {
        int lineEnd = window.lineEnd(start);
        if (looksPrettyPrinted(window, start, lineEnd, error.position())
            || error.position() - lineEnd >= CONVINCING_LENGTH
            || error.position() - start >= MAX_FIRST_LINE) {
          return DOCUMENT;
        }
        if (!window.isCutOff(error)) {
          return LINES;
        }
        window.fill(0);
      }
    }
  }

  /** A comment or a Markdown fence above a document is damage, but says nothing of the layout. */
  private static void skipCommentLines(InputWindow window, JsonCursor in) {
    while ("/#`".indexOf(in.peekToken()) >= 0) {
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
    int at = start;
    while ("{[ \t".indexOf(bytes[at]) >= 0) {
      at++;
    }
    if (at == lineEnd || error <= lineEnd) {
      return at == lineEnd && at > start && lineEnd < window.limit();
    }
    int second = lineEnd + (bytes[lineEnd] == '\r' && bytes[lineEnd + 1] == '\n' ? 2 : 1);
    int firstToken = second;
    while (bytes[firstToken] == ' ' || bytes[firstToken] == '\t') {
      firstToken++;
    }
    return error > firstToken
        && bytes[firstToken] > ' '
        && (firstToken > second || bytes[window.lineEnd(second) - 1] == ',');
  }
}

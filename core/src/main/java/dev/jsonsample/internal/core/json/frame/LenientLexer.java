package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.io.IOException;
import java.util.BitSet;

/**
 * Skips the tokens of malformed JSON, and tracks its brackets. It allows comments, single quotes,
 * unescaped quotes and bare words. Positions count from the start of the input, since the {@link
 * InputWindow} moves.
 */
final class LenientLexer {
  private static final int END = -1;

  /** For {@code keepFrom}: the text that was passed may leave the window. */
  static final long KEEP_NOTHING = Long.MAX_VALUE;

  private final InputWindow window;
  private final Layout layout;
  private final long keepFrom;
  private final String beforeRecord;
  private final boolean arrayRecords;

  /** For each open bracket, from the outermost, whether it is a brace. */
  private final BitSet braces = new BitSet();

  private int depth;
  private boolean balanced = true;
  private long position;
  private long tokenEnd;
  private int lastToken;

  // The last two bytes that are not spaces, inside strings too.
  private int lastByte;
  private int byteBeforeLast;

  /** The offset of the last thing that looks like the start of a record, or -1. */
  private long lastRecordStart = -1;

  /**
   * Starts at an offset in the window.
   *
   * @param inObject whether a record could be a member's value, and not only an array's element
   */
  LenientLexer(
      InputWindow window,
      Layout layout,
      long start,
      long keepFrom,
      boolean inObject,
      boolean arrayRecords) {
    this.window = window;
    this.layout = layout;
    this.position = start;
    this.tokenEnd = start;
    this.keepFrom = keepFrom;
    this.beforeRecord = inObject ? ",}][:" : ",}][";
    this.arrayRecords = arrayRecords;
  }

  long position() {
    return position;
  }

  long tokenEnd() {
    return tokenEnd;
  }

  /** The first byte of the last token that was no comment, or zero before the first. */
  int lastToken() {
    return lastToken;
  }

  int depth() {
    return depth;
  }

  /** Whether the brackets and quotes have paired up so far, so that the depth can be trusted. */
  boolean isBalanced() {
    return balanced;
  }

  /** Whether something that looks like a record starts at or after an offset. */
  boolean sawRecordFrom(long offset) {
    return lastRecordStart >= offset;
  }

  int peek() throws IOException {
    return byteAt(position);
  }

  private int byteAt(long offset) throws IOException {
    return window.byteAt(offset, Math.min(keepFrom, tokenEnd));
  }

  void passSpace() {
    position++;
  }

  /** Passes the token that starts with this byte. */
  void passToken(int first) throws IOException {
    // Straight after a colon, two slashes are more likely an address that lacks its quotes.
    if ((lastToken != ':' || position > tokenEnd) && passComment()) {
      return;
    }
    if (first == '"' || (first == '\'' && "\0{[,:".indexOf(lastToken) >= 0)) {
      passString(first);
    } else {
      pass(first);
      followBracket(first);
    }
    lastToken = first;
  }

  private void followBracket(int token) {
    if (token == '{' || token == '[') {
      balanced &= !expectsKey(); // A closing brace is missing, or a key is.
      braces.set(depth++, token == '{');
    } else if (token == '}' || token == ']') {
      balanced &= depth > 0 && braces.get(depth - 1) == (token == '}');
      depth = Math.max(depth - 1, 0);
    }
  }

  private boolean expectsKey() {
    return depth > 0 && braces.get(depth - 1) && (lastToken == ',' || lastToken == '{');
  }

  /** A string ends with its line, or with a quote that is followed by what may follow a string. */
  private void passString(int quote) throws IOException {
    boolean isKey = expectsKey();
    pass(quote);
    for (int next = peek(); !endsLine(next); next = peek()) {
      if (next == quote && isClosingQuote(isKey)) {
        tokenEnd = ++position;
        lastByte = quote;
        return;
      }
      // If this quote opens a key, the string has lost its end and hides brackets.
      balanced &= next != quote || (lastByte != '{' && lastByte != '[');
      pass(next);
      if (next == '\\' && !endsLine(peek())) {
        position++;
      }
    }
  }

  private boolean isClosingQuote(boolean isKey) throws IOException {
    long after = position + 1;
    while (byteAt(after) == ' ' || byteAt(after) == '\t') {
      after++;
    }
    int next = byteAt(after);
    return endsLine(next) || ",:}]/".indexOf(next) >= 0 || (isKey && after > position + 1);
  }

  /** Passes a comment, if one starts here. */
  boolean passComment() throws IOException {
    int second = peek() == '/' ? byteAt(position + 1) : 0;
    if (second == '/' || (peek() == '#' && lastToken == 0)) {
      passLine();
    } else if (second == '*') {
      position += 2;
      int previous = 0;
      for (int next = peek(); !isEnd(next); next = peek()) {
        tokenEnd = ++position;
        if (previous == '*' && next == '/') {
          break;
        }
        previous = next;
      }
    } else {
      return false;
    }
    tokenEnd = position;
    return true;
  }

  void passLine() throws IOException {
    while (!endsLine(peek())) {
      tokenEnd = ++position;
    }
  }

  private void pass(int next) {
    tokenEnd = ++position;
    boolean startsObject = (next == '"' || next == '\'') && lastByte == '{';
    if (startsObject
        ? beforeRecord.indexOf(byteBeforeLast) >= 0
        : arrayRecords && next == '[' && beforeRecord.indexOf(lastByte) >= 0) {
      lastRecordStart = position;
    }
    if (next != ' ') {
      byteBeforeLast = lastByte;
      lastByte = next;
    }
  }

  /** Whether this is the end of the input, or of a line that no value may go beyond. */
  boolean isEnd(int next) {
    return layout == Layout.LINES ? endsLine(next) : next == END;
  }

  static boolean endsLine(int next) {
    return next == END || JsonCursor.isLineEnd((byte) next);
  }
}

package dev.jsonsample.internal.core.json.frame;

import java.io.IOException;

/**
 * Finds where reading can resume after a JSON syntax error. There are two ways to tell. The
 * brackets of the broken value may still pair up. Or the value starts a line, and then the next
 * value starts at the same indentation, as long as all the lines between them are indented further.
 */
final class Recovery {
  /** For an indentation: the text does not start a line, or its indentation says nothing. */
  static final int NO_INDENT = -1;

  private final LenientLexer text;
  private final long start;
  private final long error;
  private final int first;

  /** The bracket that closes the container around the broken text, or zero at the top level. */
  private final char closer;

  private final boolean isMember;
  private int indent;
  private int lineIndent;

  /**
   * Prepares to pass the text at which a lexer stands.
   *
   * @param isMember whether the text stands for a key of a wrapper, whose value may hold records
   */
  Recovery(LenientLexer text, long error, char closer, boolean isMember, int indent)
      throws IOException {
    this.text = text;
    this.start = text.position();
    this.error = error;
    this.first = text.peek();
    this.closer = closer;
    this.isMember = isMember;
    this.indent = isOpening(first) ? indent : NO_INDENT;
    this.lineIndent = this.indent;
  }

  /**
   * Passes the broken text, and returns true if something follows it at which reading can resume.
   * Otherwise the lexer is at the end of the line or input.
   *
   * @param stopIfLost whether to stop sooner, once {@link #hidesRecords} is certain
   */
  boolean findResumption(boolean stopIfLost) throws IOException {
    int column = NO_INDENT;
    for (int next = text.peek(); !text.isEnd(next); next = text.peek()) {
      if (LenientLexer.endsLine(next) || next == ' ' || next == '\t') {
        column = LenientLexer.endsLine(next) ? 0 : column + (column == NO_INDENT ? 0 : 1);
        text.passSpace();
        continue;
      }
      if (column != NO_INDENT && startsLineOfNextValue(next, column)) {
        return true;
      }
      column = NO_INDENT;
      if (text.position() >= error && followsValue(next)) {
        return true;
      }
      text.passToken(next);
      if (!text.isBalanced() && closer != 0 && lineIndent == indent && text.sawRecordFrom(error)) {
        indent = NO_INDENT; // Records may share the broken one's line.
      }
      if (stopIfLost && !trustsBrackets() && hidesRecords()) {
        return false;
      }
    }
    return false;
  }

  /** Whether the text that was passed may hold records other than the broken one. */
  boolean hidesRecords() {
    return indent == NO_INDENT && text.sawRecordFrom(error);
  }

  private boolean startsLineOfNextValue(int next, int column) {
    lineIndent = column;
    if (column > indent) {
      return false;
    }
    boolean isSibling = next == first && column == indent && "[:".indexOf(text.lastToken()) < 0;
    boolean endsContainer = closer != 0 && next == closer && (column < indent || first == '{');
    if (text.position() >= error && (isSibling || endsContainer)) {
      return true;
    }
    if (next == '"' || isOpening(next)) {
      indent = NO_INDENT;
    }
    return false;
  }

  private boolean followsValue(int next) {
    if (text.depth() > 0 || !trustsBrackets() || (indent != NO_INDENT && lineIndent > indent)) {
      return false;
    }
    if (closer != 0 && (next == ',' || next == closer)) {
      return true;
    }
    // After a broken record at the top level, a comma shows that the record lost a bracket.
    boolean isInner =
        text.lastToken() == ':' || (text.lastToken() == ',' && isOpening(first)) || closer == '}';
    return isOpening(next) && text.position() > start && !isInner;
  }

  private boolean trustsBrackets() {
    return text.isBalanced() && !(isMember && text.sawRecordFrom(start));
  }

  static boolean isOpening(int token) {
    return token == '{' || token == '[';
  }
}

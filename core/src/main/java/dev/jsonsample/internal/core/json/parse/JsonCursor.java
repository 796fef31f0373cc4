package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.text.Swar;

/**
 * A position in a buffer of JSON text.
 *
 * <p><b>The sentinel invariant.</b> The byte at the limit (the end of the text) is zero, and at
 * least {@link #PADDING} bytes of the array start there. Zero is valid nowhere in JSON, so every
 * scan stops at the limit without testing for it, and may read a few words ahead. Running into the
 * limit is thus a {@link SyntaxError} like any other.
 */
public final class JsonCursor {
  public static final int PADDING = 40;

  /** The deepest nesting of objects and arrays, the outermost included. */
  public static final int MAX_DEPTH = 1000;

  /** What a {@link SyntaxError} expected, when an object has something else for a key. */
  public static final String EXPECTED_KEY = "a key in double quotes";

  private static final long NULL = 0x6C6C756EL;
  private static final long TRUE = 0x65757274L;
  private static final long FALSE = 0x65736C6166L;
  private static final long EMPTY_STRING = 0x2222L;

  byte[] bytes = new byte[PADDING];
  int position;
  int limit;

  /** Holds the strings whose escapes were resolved. */
  final TextBuffer scratch = new TextBuffer();

  /** How many more keys the matchers on this cursor may learn; it bounds their memory. */
  int learningBudget = 8192;

  /** How often this record had JSON that Spark may read differently. */
  int sparkDifferences;

  private final boolean lineEndsAreSpace;

  /** Unless line ends are space, a value that crosses one is a syntax error at the line end. */
  public JsonCursor(boolean lineEndsAreSpace) {
    this.lineEndsAreSpace = lineEndsAreSpace;
  }

  /** Moves to other bytes, which must hold the sentinel at {@code limit}. */
  public void pointTo(byte[] bytes, int position, int limit) {
    this.bytes = bytes;
    this.position = position;
    this.limit = limit;
  }

  /** Forgets the unescaped strings of the record before, and {@link #sparkMayDiffer}. */
  public void startRecord() {
    scratch.truncate(0);
    sparkDifferences = 0;
  }

  public boolean lineEndsAreSpace() {
    return lineEndsAreSpace;
  }

  public byte[] bytes() {
    return bytes;
  }

  public TextBuffer scratch() {
    return scratch;
  }

  public int position() {
    return position;
  }

  public int limit() {
    return limit;
  }

  public void moveTo(int position) {
    this.position = position;
  }

  public void advance() {
    position++;
  }

  public byte peek() {
    return bytes[position];
  }

  /** Moves past any white space, and returns the byte there. */
  public byte peekToken() {
    byte next = bytes[position];
    return next > ' ' ? next : skipSpace();
  }

  private byte skipSpace() {
    int at = position;
    byte next = bytes[at];
    while (next == ' ' || next == '\t' || (lineEndsAreSpace && isLineEnd(next))) {
      next = bytes[++at];
    }
    position = at;
    return next;
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Moves past the opening bracket. Returns whether an item follows, or else passes the close. */
  public boolean enter(char close) {
    position++;
    if (peekToken() == close) {
      position++;
      return false;
    }
    return true;
  }

  /** After an item: moves to the next one and returns true, or else passes the close. */
  public boolean nextItem(char close) {
    byte next = peekToken();
    if (next == ',') {
      position++;
      peekToken();
      return true;
    }
    if (next != close) {
      throw error(close == '}' ? "',' or '}'" : "',' or ']'");
    }
    position++;
    return false;
  }

  /** After a key: moves past the colon, to the value. */
  public void skipColon() {
    if (peekToken() != ':') {
      throw error("':'");
    }
    position++;
    peekToken();
  }

  public boolean skipNull() {
    return skipLiteral(NULL, 4);
  }

  public boolean skipTrue() {
    return skipLiteral(TRUE, 4);
  }

  public boolean skipFalse() {
    return skipLiteral(FALSE, 5);
  }

  public boolean skipEmptyString() {
    return skipLiteral(EMPTY_STRING, 2);
  }

  private boolean skipLiteral(long literal, int length) {
    if ((Swar.get(bytes, position) & Swar.firstBytes(length)) != literal) {
      return false;
    }
    position += length;
    return true;
  }

  /** Notes valid JSON that Spark's parser, in some version, refuses or reads in another way. */
  public void noteSparkMayDiffer() {
    sparkDifferences++;
  }

  /** Whether such JSON was met in this record. */
  public boolean sparkMayDiffer() {
    return sparkDifferences > 0;
  }

  public SyntaxError error(String expected) {
    return new SyntaxError(position, expected);
  }
}

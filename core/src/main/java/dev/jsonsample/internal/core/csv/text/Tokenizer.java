package dev.jsonsample.internal.core.csv.text;

import java.util.Arrays;

/**
 * Cuts a CSV row into cells, in one pass and in place.
 *
 * <p>A cell is quoted if a quote is its first character. Only padding may then follow its closing
 * quote. In any other cell a quote is text, as in {@code 6" nail}.
 */
public final class Tokenizer {
  /** How the text of a line ends. */
  enum Ending {
    OUTSIDE_QUOTES,
    INSIDE_QUOTES,
    /** Not as a row can: it has text after a closing quote, or a quote too many. */
    BROKEN
  }

  /** A row is cut into at most this many cells, to bound its memory. The last takes the rest. */
  private static final int MAX_CELLS = 1 << 20;

  private final Dialect dialect;
  private final Symbol delimiter;
  private final Symbol quote;

  /** The start and the end of each cell of the last line that was cut. */
  private int[] bounds = new int[32];

  private int width;

  public Tokenizer(Dialect dialect) {
    this.dialect = dialect;
    this.delimiter = dialect.delimiter;
    this.quote = dialect.quote;
  }

  /** The row that is this text, which comes from no file. Its number may be unknown. */
  public Row parse(String text, long number) {
    return parse(Line.of(text, Row.UNKNOWN, number, null), 0);
  }

  /** The row made of exactly this text. For {@code span}, see {@link Row#span}. */
  Row parse(Line line, long span) {
    int cells = cut(line, false) == Ending.OUTSIDE_QUOTES ? width : 0;
    return new Row(line, dialect, Arrays.copyOf(bounds, 2 * cells), span, false);
  }

  /** Whether the line can be the first of a row of several; see {@link RowReader}. */
  boolean opensRow(Line line) {
    return !dialect.isComment(line)
        && hasOddQuotes(line)
        && cut(line, false) == Ending.INSIDE_QUOTES;
  }

  /** How the line ends if it is read as the continuation of a quoted cell. */
  Ending continueRow(Line line) {
    Ending ending = cut(line, true);
    Ending expected = hasOddQuotes(line) ? Ending.OUTSIDE_QUOTES : Ending.INSIDE_QUOTES;
    return ending == expected ? ending : Ending.BROKEN;
  }

  private Ending cut(Line line, boolean startsInsideQuotes) {
    byte[] bytes = line.bytes;
    int end = line.end;
    width = 0;
    for (int at = line.start; ; at += delimiter.length) {
      boolean resumed = startsInsideQuotes && width == 0;
      boolean takesRest = width == MAX_CELLS - 1;
      int first = dialect.trimsStart && !resumed ? skipPadding(bytes, at, end) : at;
      if (resumed || (quote.isAt(bytes, first, end) && !takesRest)) {
        int content = resumed ? first : first + quote.length;
        int closing = closingQuote(bytes, content, end);
        if (closing == end) {
          return Ending.INSIDE_QUOTES;
        }
        addCell(content, closing);
        at = skipPadding(bytes, closing + quote.length, end);
        if (at < end && !delimiter.isAt(bytes, at, end)) {
          return Ending.BROKEN;
        }
      } else {
        at = takesRest ? end : delimiter.find(bytes, first, end);
        int last = at;
        while (dialect.trimsEnd && last > first && isPadding(bytes[last - 1])) {
          last--;
        }
        addCell(first, last);
      }
      if (at == end) {
        return Ending.OUTSIDE_QUOTES;
      }
    }
  }

  /**
   * The index of the quote that closes a cell, or {@code end} if none does. In a dialect with no
   * escape, that is the first one with a delimiter or nothing after it.
   */
  private int closingQuote(byte[] bytes, int content, int end) {
    int at = quote.find(bytes, content, end);
    while (at < end) {
      int next = at + quote.length;
      if (dialect.doublesQuotes && quote.isAt(bytes, next, end)) {
        next += quote.length;
      } else if (dialect.escape.length == 0
          ? endsCell(bytes, next, end)
          : !dialect.isEscaped(bytes, content, at)) {
        break;
      }
      at = quote.find(bytes, next, end);
    }
    return at;
  }

  private boolean endsCell(byte[] bytes, int from, int end) {
    int at = skipPadding(bytes, from, end);
    return at == end || delimiter.isAt(bytes, at, end);
  }

  /** A doubled quote counts as two, and one behind another escape as none. */
  private boolean hasOddQuotes(Line line) {
    boolean odd = false;
    int at = quote.find(line.bytes, line.start, line.end);
    for (; at < line.end; at = quote.find(line.bytes, at + quote.length, line.end)) {
      odd ^= !dialect.isEscaped(line.bytes, line.start, at);
    }
    return odd;
  }

  /** A delimiter that is a tab or a space is no padding. */
  private int skipPadding(byte[] bytes, int from, int end) {
    int at = from;
    while (at < end && isPadding(bytes[at]) && !delimiter.isAt(bytes, at, end)) {
      at++;
    }
    return at;
  }

  /** Spaces and control characters, which are what Spark trims. */
  static boolean isPadding(byte b) {
    return (b & 0xFF) <= ' ';
  }

  private void addCell(int start, int end) {
    if (2 * width == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * width] = start;
    bounds[2 * width + 1] = end;
    width++;
  }
}

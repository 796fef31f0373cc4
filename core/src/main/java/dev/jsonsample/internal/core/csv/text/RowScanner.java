package dev.jsonsample.internal.core.csv.text;

import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.Utf8;
import dev.jsonsample.internal.core.text.Swar;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast path of {@link RowReader}: finds the end of an ordinary CSV row and cuts its cells in
 * one pass, and allocates nothing. {@link LineReader} and {@link Tokenizer} define what a row is.
 * This class gives the same row or none, and leaves them a row of several lines, broken quotes, bad
 * bytes, a very long line, and a file's last.
 */
final class RowScanner {
  /** In place of the end of a line: the index ends before the line does. */
  private static final int CUT_SHORT = -1;

  /** In place of the end of a line: the row is not an ordinary one. */
  private static final int REFUSED = -2;

  private final LineReader lines;
  private final Dialect dialect;
  private final byte delimiter;

  /** The quote, or the delimiter if there is none. A byte is taken for the delimiter first. */
  private final byte quote;

  private final StopIndex stops;
  private final Line line = Line.of("", Row.UNKNOWN, Row.UNKNOWN, null);
  private final Row row;

  private RowScanner(LineReader lines, Dialect dialect) {
    this.lines = lines;
    this.dialect = dialect;
    delimiter = (byte) dialect.delimiter.first;
    quote = dialect.quote.length == 0 ? delimiter : (byte) dialect.quote.first;
    stops = new StopIndex(delimiter, quote);
    row = new Row(line, dialect, new int[2 * StopIndex.STRIDE], 0, false);
  }

  /** Null unless the delimiter is one byte, and the quote is another, visible one or is absent. */
  static @Nullable RowScanner of(LineReader lines, Dialect dialect) {
    Symbol delimiter = dialect.delimiter;
    Symbol quote = dialect.quote;
    boolean fits =
        delimiter.length == 1
            && !isLineEnd((byte) delimiter.first)
            && quote.length <= 1
            && quote.first > ' '
            && quote.first != delimiter.first;
    return fits ? new RowScanner(lines, dialect) : null;
  }

  /** The next row, which the next call writes over. Null if it is not ordinary, or at the end. */
  @Nullable Row next() throws IOException {
    int end = line.bytes == lines.buffer() ? cut(line.bytes, lines.position()) : CUT_SHORT;
    if (end == CUT_SHORT) {
      indexFromHere();
      end = cut(line.bytes, lines.position());
    }
    return end >= 0 && lines.take(line, end) ? row : null;
  }

  private void indexFromHere() throws IOException {
    // The last byte is left out, since a CR ends a line alone or with the byte after it.
    if (line.bytes == lines.buffer() && stops.end() >= lines.limit() - 1) {
      lines.refill();
    }
    line.bytes = lines.buffer();
    stops.build(line.bytes, lines.position(), lines.limit() - 1);
  }

  /** Cuts the line that starts here into {@link #row}, and returns where its text ends. */
  private int cut(byte[] bytes, int start) {
    line.ascii = true;
    row.mayHaveEscapes = false;
    int[] bounds = row.bounds;
    int size = 0;
    int cell = start;
    int from = start;
    strides:
    while (from < stops.end()) {
      if (bounds.length < size + 2 * StopIndex.STRIDE) {
        bounds = row.bounds = Arrays.copyOf(bounds, 2 * bounds.length);
      }
      for (long bits = stops.from(from); bits != 0; bits &= bits - 1) {
        int at = from + Long.numberOfTrailingZeros(bits);
        byte stop = Swar.getByte(bytes, at);
        if (stop == delimiter || isLineEnd(stop)) {
          bounds[size] = cell;
          bounds[size + 1] = at;
          if (cell < at && (isPaddingAt(bytes, cell) || isPaddingAt(bytes, at - 1))) {
            trim(bytes, size);
          }
          size += 2;
          if (stop != delimiter) {
            row.width = size / 2;
            return at;
          }
          cell = at + 1;
        } else if (stop < 0) {
          from = skipNonAscii(bytes, at);
          if (from < 0) {
            return from;
          }
          continue strides;
        } else if (stop == quote && opensCell(bytes, cell, at)) {
          int after = afterQuoted(bytes, at + 1, bits & (bits - 1), from);
          if (after < 0) {
            return after;
          }
          bounds[size] = at + 1;
          bounds[size + 1] = after - 1;
          size += 2;
          if (Swar.getByte(bytes, after) != delimiter) {
            row.width = size / 2;
            return after;
          }
          cell = after + 1;
          if (after - from >= StopIndex.STRIDE) {
            from = cell;
            continue strides;
          }
          bits &= -1L << (after - from); // The lowest bit that is left is the delimiter's.
        }
      }
      from += StopIndex.STRIDE;
    }
    return CUT_SHORT;
  }

  private void trim(byte[] bytes, int index) {
    int[] bounds = row.bounds;
    int start = bounds[index];
    int end = bounds[index + 1];
    while (dialect.trimsStart && start < end && isPaddingAt(bytes, start)) {
      start++;
    }
    bounds[index] = start;
    bounds[index + 1] = dialect.trimsEnd ? beforePadding(bytes, start, end) : end;
  }

  /** Looking back from each quote, and not on from the cell's start, passes padding only once. */
  private boolean opensCell(byte[] bytes, int cell, int quoteAt) {
    return quoteAt == cell || (dialect.trimsStart && beforePadding(bytes, cell, quoteAt) == cell);
  }

  private static int beforePadding(byte[] bytes, int start, int end) {
    int at = end;
    while (at > start && isPaddingAt(bytes, at - 1)) {
      at--;
    }
    return at;
  }

  /**
   * The index of the delimiter or line end after the quoted cell whose content starts here.
   *
   * @param bits the stops that are left of the stride at {@code from}, which spare a look-up
   */
  private int afterQuoted(byte[] bytes, int content, long bits, int from) {
    int at = bits != 0 ? from + Long.numberOfTrailingZeros(bits) : nextStop(content);
    while (at >= 0) {
      byte stop = Swar.getByte(bytes, at);
      int next = at + 1;
      if (stop == quote) {
        boolean doubled = dialect.doublesQuotes && Swar.getByte(bytes, next) == quote;
        if (!doubled && !dialect.isEscaped(bytes, content, at)) {
          return endOfQuoted(bytes, next);
        }
        row.mayHaveEscapes = true;
        next += doubled ? 1 : 0;
      } else if (stop < 0) {
        next = skipNonAscii(bytes, at);
      } else if (isLineEnd(stop)) {
        return REFUSED;
      }
      at = next < 0 ? next : nextStop(next);
    }
    return at;
  }

  private int endOfQuoted(byte[] bytes, int afterQuote) {
    // An escape that is no quote may also stand before itself, where it makes no stop.
    row.mayHaveEscapes |= !dialect.doublesQuotes;
    if (afterQuote == stops.end()) {
      return CUT_SHORT;
    }
    byte next = Swar.getByte(bytes, afterQuote);
    return next == delimiter || isLineEnd(next) ? afterQuote : REFUSED;
  }

  private int nextStop(int start) {
    for (int from = start; from < stops.end(); from += StopIndex.STRIDE) {
      long bits = stops.from(from);
      if (bits != 0) {
        return from + Long.numberOfTrailingZeros(bits);
      }
    }
    return CUT_SHORT;
  }

  /** The index of the next ASCII byte. Text in another encoding has to be decoded first. */
  private int skipNonAscii(byte[] bytes, int at) {
    line.ascii = false;
    try {
      return lines.isUtf8() ? Utf8.skipNonAscii(bytes, at) : REFUSED;
    } catch (SyntaxError invalid) {
      // The end of the buffer may cut a character, which has up to four bytes.
      return invalid.position() + 3 > stops.end() ? CUT_SHORT : REFUSED;
    }
  }

  private static boolean isPaddingAt(byte[] bytes, int at) {
    return Tokenizer.isPadding(Swar.getByte(bytes, at));
  }

  private static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }
}

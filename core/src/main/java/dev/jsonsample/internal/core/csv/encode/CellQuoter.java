package dev.jsonsample.internal.core.csv.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.Utf8;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Puts a cell that has been appended in quotes, if a read would else cut, trim or skip it. */
final class CellQuoter {
  // What a byte in a cell may be a sign of.
  private static final byte SEPARATOR = 1;
  private static final byte QUOTE = 2;
  private static final byte LINE_END = 4;
  private static final byte NON_ASCII = 8;

  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Dialect dialect;
  private final String comment;
  private final byte[] signs = new byte[256];
  private boolean sawLineEnd;

  /** A cell with one of the {@code lookalikes} is quoted too, lest it pass for the delimiter. */
  CellQuoter(Dialect dialect, String comment, List<String> lookalikes) {
    this.dialect = dialect;
    this.comment = comment;
    Arrays.fill(signs, 0x80, 0x100, NON_ASCII);
    Stream.of("\r", "\n").forEach(lineEnd -> mark(lineEnd, LINE_END));
    lookalikes.forEach(other -> mark(other, SEPARATOR));
    mark(dialect.delimiter(), SEPARATOR);
    mark(dialect.quote(), QUOTE);
  }

  private void mark(String symbol, byte sign) {
    if (!symbol.isEmpty()) {
      signs[Byte.toUnsignedInt(symbol.getBytes(UTF_8)[0])] |= sign;
    }
  }

  boolean hasQuotes() {
    return !dialect.quote().isEmpty();
  }

  /** Whether a cell has had a line break since the last call. */
  boolean takeSawLineEnd() {
    boolean saw = sawLineEnd;
    sawLineEnd = false;
    return saw;
  }

  /** Finishes the cell from {@code start} on. */
  void finish(int start, boolean alwaysQuotes, OutputBuffer out) {
    byte[] bytes = out.bytes();
    int found = 0;
    for (int at = start; at < out.size(); at++) {
      found |= signs[Byte.toUnsignedInt(bytes[at])];
    }
    if ((found & NON_ASCII) != 0) {
      checkUtf8(start, out);
    }
    sawLineEnd |= (found & LINE_END) != 0;
    boolean hasOddEnds = out.size() > start && hasOddEnds(start, out);
    if (!hasQuotes()) {
      if (hasOddEnds || (found & ~NON_ASCII) != 0 || (alwaysQuotes && out.size() == start)) {
        checkWithoutQuotes(out.textFrom(start));
      }
    } else if (alwaysQuotes || hasOddEnds || (found & ~NON_ASCII) != 0) {
      quote(start, out);
    }
  }

  private static void checkUtf8(int start, OutputBuffer out) {
    byte[] bytes = out.bytes();
    bytes[out.size()] = 0; // It ends the scan.
    try {
      for (int at = start; at < out.size(); ) {
        at = bytes[at] < 0 ? Utf8.skipNonAscii(bytes, at) : at + 1;
      }
    } catch (SyntaxError notUtf8) {
      throw WriteException.notUtf8();
    }
  }

  /** Padding is trimmed, a row of white space is skipped, and so is a comment or a title. */
  private boolean hasOddEnds(int start, OutputBuffer out) {
    byte first = out.bytes()[start];
    byte last = out.bytes()[out.size() - 1];
    if ((first >= 0 && first <= ' ') || first == '#' || (last >= 0 && last <= ' ')) {
      return true;
    }
    return (first < 0 || !comment.isEmpty()) && hasOddStart(out.textFrom(start));
  }

  private boolean hasOddStart(String cell) {
    return Character.isWhitespace(cell.charAt(0))
        || cell.charAt(0) == BYTE_ORDER_MARK
        || (!comment.isEmpty() && cell.startsWith(comment));
  }

  private void checkWithoutQuotes(String cell) {
    String delimiter = dialect.delimiter();
    if (cell.isEmpty()
        || (cell + delimiter).indexOf(delimiter) < cell.length()
        || cell.lines().findFirst().orElse("").trim().length() < cell.length()
        || hasOddStart(cell)) {
      throw new WriteException(
          Excerpt.of(cell) + " needs quotes, and this CSV has none. Change it, or set `quote`.");
    }
  }

  private void quote(int start, OutputBuffer out) {
    String cell = out.textFrom(start);
    String quote = dialect.quote();
    String escape = dialect.escape();
    if (escape.isEmpty() && cell.contains(quote)) {
      throw new WriteException(
          Excerpt.of(cell)
              + " has a quote, and this CSV has no escape. Change it, or set `escape`.");
    }
    if (!escape.isEmpty() && !escape.equals(quote)) {
      cell = cell.replace(escape, escape + escape);
    }
    out.setSize(start);
    out.append(quote + cell.replace(quote, escape + quote) + quote);
  }
}

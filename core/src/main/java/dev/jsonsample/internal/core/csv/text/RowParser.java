package dev.jsonsample.internal.core.csv.text;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the text of one row into cells, with univocity. Most lines have no escaped or stray quote;
 * those are cut in place, which is much faster.
 */
public final class RowParser {
  /**
   * Put after the text as one more cell. Univocity takes a quote that never closes, and stops at a
   * line break outside quotes, both without a word; either way this cell does not come back.
   */
  private static final String LAST_CELL = "\u007f\u007f";

  private static final int NOT_SIMPLE = -1;

  private final Dialect dialect;
  private @Nullable CsvParser univocity;
  private int capacity;
  private int lastWidth = 1;

  public RowParser(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The row that is this line alone. */
  public Row parse(Line line) {
    Row simple = parseSimple(line);
    if (simple != null) {
      return simple;
    }
    List<String> cells = split(line.text);
    return Row.ofCells(line, cells == null ? List.of() : cells);
  }

  /** Whether the row is a comment, or all its cells are empty. */
  public boolean isSkipped(Row row) {
    String text = row.text();
    return text.isBlank()
        || (row.usedWidth() == 0 && row.damage() == null)
        || (dialect.comment != Dialect.NONE && text.charAt(0) == dialect.comment);
  }

  /** The row that these lines make, or null unless each break between them is inside quotes. */
  @Nullable Row join(List<Line> lines) {
    Line joined = Line.join(lines);
    List<String> cells = split(joined.text);
    return cells == null ? null : Row.ofCells(joined, cells);
  }

  /** The row, if each quote in the line is the first or the last character of a quoted cell. */
  @Nullable Row parseSimple(Line line) {
    String text = line.text;
    String delimiter = dialect.delimiter;
    boolean quotes = dialect.quote != Dialect.NONE && text.indexOf(dialect.quote) >= 0;
    if (quotes && dialect.escape != dialect.quote && text.indexOf(dialect.escape) >= 0) {
      return null;
    }
    int[] bounds = new int[2 * lastWidth];
    int width = 0;
    for (int start = 0, end; start <= text.length(); start = end + delimiter.length()) {
      if (2 * width == bounds.length) {
        bounds = Arrays.copyOf(bounds, 2 * bounds.length);
      }
      boolean quoted = quotes && start < text.length() && text.charAt(start) == dialect.quote;
      end =
          quoted
              ? cutQuoted(text, start, bounds, width)
              : cutBare(text, start, quotes, bounds, width);
      if (end == NOT_SIMPLE) {
        return null;
      }
      width++;
    }
    lastWidth = width;
    return new Row(line, text, bounds, width);
  }

  /** Notes the bounds of a cell's content, and returns where the delimiter or the line end is. */
  private int cutQuoted(String text, int start, int[] bounds, int cell) {
    int close = text.indexOf(dialect.quote, start + 1);
    bounds[2 * cell] = start + 1;
    bounds[2 * cell + 1] = close;
    int end = close + 1;
    boolean ends = end == text.length() || text.startsWith(dialect.delimiter, end);
    return close >= 0 && ends ? end : NOT_SIMPLE;
  }

  /** The same for a cell with no quotes. It trims what univocity does: spaces and controls. */
  private int cutBare(String text, int start, boolean lineHasQuotes, int[] bounds, int cell) {
    int found = text.indexOf(dialect.delimiter, start);
    int end = found < 0 ? text.length() : found;
    for (int at = start; lineHasQuotes && at < end; at++) {
      if (text.charAt(at) == dialect.quote) {
        return NOT_SIMPLE;
      }
    }
    int first = start;
    int last = end;
    while (dialect.trimsStart && first < last && text.charAt(first) <= ' ') {
      first++;
    }
    while (dialect.trimsEnd && first < last && text.charAt(last - 1) <= ' ') {
      last--;
    }
    bounds[2 * cell] = first;
    bounds[2 * cell + 1] = last;
    return end;
  }

  /** The cells, or null if the text is not exactly one row with all its quotes in order. */
  private @Nullable List<String> split(String text) {
    CsvParser parser = univocityFor(text);
    try {
      String[] cells = parser.parseLine(text + dialect.delimiter + LAST_CELL);
      if (cells != null && cells[cells.length - 1].equals(LAST_CELL)) {
        return Arrays.asList(cells).subList(0, cells.length - 1);
      }
      parser.stopParsing(); // Or it would answer the next call from what is left of this text.
      return null;
    } catch (TextParsingException textAfterClosingQuote) {
      return null;
    }
  }

  /** Univocity fixes its room for cells up front, so a longer row than any before needs another. */
  private CsvParser univocityFor(String text) {
    int mostCells = text.length() + 2;
    if (univocity == null || capacity < mostCells) {
      capacity = 2 * mostCells;
      univocity = new CsvParser(settings());
    }
    return univocity;
  }

  private CsvParserSettings settings() {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(dialect.delimiter);
    settings.getFormat().setQuote(dialect.quote);
    settings.getFormat().setQuoteEscape(dialect.escape);
    settings.getFormat().setCharToEscapeQuoteEscaping(dialect.escape);
    settings.getFormat().setLineSeparator("\n");
    settings.setNormalizeLineEndingsWithinQuotes(false);
    settings.setCommentProcessingEnabled(false);
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.RAISE_ERROR);
    settings.setIgnoreLeadingWhitespaces(dialect.trimsStart);
    settings.setIgnoreTrailingWhitespaces(dialect.trimsEnd);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setMaxCharsPerColumn(-1);
    settings.setMaxColumns(capacity);
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(Math.min(capacity, 1 << 16));
    settings.setErrorContentLength(0);
    return settings;
  }
}

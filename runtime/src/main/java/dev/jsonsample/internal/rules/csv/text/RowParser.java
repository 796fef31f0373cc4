package dev.jsonsample.internal.rules.csv.text;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the text of one row into cells. Text with quotes goes to univocity. */
public final class RowParser {
  /**
   * Put after the text as one more cell. Univocity takes a quote that never closes, and stops at a
   * line break outside quotes, both without a word; either way this cell does not come back.
   */
  private static final String LAST_CELL = "\u007f\u007f";

  private static final String[] NO_CELLS = {};

  private final Dialect dialect;
  private @Nullable CsvParser univocity;
  private int capacity;
  private int lastWidth = 1;

  public RowParser(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The row that is this line alone, or null if it is a comment or all its cells are empty. */
  public @Nullable Row parse(Line line) {
    String text = line.text;
    if (dialect.comment != Dialect.NONE && !text.isEmpty() && text.charAt(0) == dialect.comment) {
      return null;
    }
    String[] cells = dialect.hasQuote(text) ? splitQuoted(text) : splitPlain(text);
    if (cells == null) {
      return new Row(
          line, text, NO_CELLS, line.undecodable ? Row.Damage.BAD_BYTES : Row.Damage.BAD_QUOTES);
    }
    Row row = new Row(line, text, cells, line.undecodable ? Row.Damage.BAD_BYTES : null);
    return row.usedWidth() == 0 || text.isBlank() ? null : row;
  }

  /** The row that these lines make, or null unless each break between them is inside quotes. */
  @Nullable Row join(List<Line> lines) {
    StringBuilder joined = new StringBuilder();
    String ending = "";
    boolean undecodable = false;
    for (Line line : lines) {
      joined.append(ending).append(line.text);
      ending = line.ending;
      undecodable |= line.undecodable;
    }
    String text = joined.toString();
    String[] cells = splitQuoted(text);
    return cells == null
        ? null
        : new Row(lines.get(0), text, cells, undecodable ? Row.Damage.BAD_BYTES : null);
  }

  private String[] splitPlain(String text) {
    String delimiter = dialect.delimiter;
    String[] cells = new String[lastWidth];
    int count = 0;
    for (int start = 0; start <= text.length(); count++) {
      int found = text.indexOf(delimiter, start);
      int end = found < 0 ? text.length() : found;
      if (count == cells.length) {
        cells = Arrays.copyOf(cells, 2 * count);
      }
      cells[count] = trimmed(text, start, end);
      start = end + delimiter.length();
    }
    lastWidth = count;
    return count == cells.length ? cells : Arrays.copyOf(cells, count);
  }

  /** Trims what univocity trims: spaces and control characters. */
  private String trimmed(String text, int from, int to) {
    int start = from;
    int end = to;
    while (dialect.trimsStart && start < end && text.charAt(start) <= ' ') {
      start++;
    }
    while (dialect.trimsEnd && start < end && text.charAt(end - 1) <= ' ') {
      end--;
    }
    return text.substring(start, end);
  }

  private String @Nullable [] splitQuoted(String text) {
    CsvParser parser = univocityFor(text);
    try {
      String[] cells = parser.parseLine(text + dialect.delimiter + LAST_CELL);
      if (cells != null && cells[cells.length - 1].equals(LAST_CELL)) {
        return Arrays.copyOf(cells, cells.length - 1);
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

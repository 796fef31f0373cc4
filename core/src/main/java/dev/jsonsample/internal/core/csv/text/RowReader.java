package dev.jsonsample.internal.core.csv.text;

import dev.jsonsample.internal.core.csv.text.Tokenizer.Ending;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Groups CSV lines into rows, as a quoted cell may span lines. Blank rows and comments are kept.
 *
 * <p>A line with an odd number of quotes joins the lines up to the next such line, if that is near
 * enough and together they are one valid row. Every other line is a row by itself. So a stray quote
 * damages one line and not the rest of the file, no line is looked ahead at twice, and {@link
 * #seekRowStart} can tell where a row starts without reading the file from its top.
 */
final class RowReader implements RowSupplier {
  private final LineReader lines;
  private final Tokenizer tokenizer;
  private final @Nullable RowScanner scanner;
  private final int maxSpan;

  /** Whether the last row had broken quotes. Such rows come in runs, which the scanner refuses. */
  private boolean inDamage;

  /**
   * Reads from lines whose next one starts a row.
   *
   * @param maxSpan how many bytes after the start of its row the last line of that row may start
   */
  RowReader(LineReader lines, Dialect dialect, int maxSpan) {
    this.lines = lines;
    this.tokenizer = new Tokenizer(dialect);
    this.scanner = RowScanner.of(lines, dialect);
    this.maxSpan = maxSpan;
  }

  @Override
  public @Nullable Row nextReused() throws IOException {
    Row row = scanner == null || inDamage ? null : scanner.next();
    if (row == null) {
      row = next();
      inDamage = row != null && row.hasBadQuotes();
    }
    return row;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Line line = lines.next();
    if (line == null) {
      return null;
    }
    Row row = tokenizer.parse(line, 0);
    if (!row.hasBadQuotes() || !tokenizer.opensRow(line)) {
      return row;
    }
    lines.pin(line.offset);
    row = readFrom(line);
    lines.unpin();
    return row;
  }

  /** The row that this line opens, or the line alone if nothing closes it. */
  private Row readFrom(Line first) throws IOException {
    Ending ending = Ending.INSIDE_QUOTES;
    long span = 0;
    for (Line line; ending == Ending.INSIDE_QUOTES && (line = lines.next()) != null; ) {
      span = line.offset - first.offset;
      ending = span > maxSpan ? Ending.BROKEN : tokenizer.continueRow(line);
    }
    if (ending == Ending.OUTSIDE_QUOTES) {
      return tokenizer.parse(lines.joinFrom(first), span);
    }
    lines.rewind(first.offset, first.number);
    lines.next();
    return tokenizer.parse(first, span > maxSpan ? span : 0);
  }

  /**
   * Moves from anywhere in a file to the start of a row, no later than {@code target}. It never
   * guesses: a line is the inside or the end of a row only if a line shortly before it can open
   * one, and all lines from there on can continue it.
   *
   * @param lines may stand in the middle of a line
   * @return false if the text up to the target reads equally well with the inside and the outside
   *     of quotes exchanged
   */
  static boolean seekRowStart(LineReader lines, long target, Dialect dialect, int maxSpan)
      throws IOException {
    Tokenizer tokenizer = new Tokenizer(dialect);
    lines.next();
    Line line = lines.next();
    // The line before the first was not seen whole, so it may have opened a row.
    boolean mayBeOpen = true;
    long openedAt = line == null ? 0 : line.offset;
    for (; line != null && line.offset <= target; line = lines.next()) {
      Ending ending = tokenizer.continueRow(line);
      if (!mayBeOpen || ending == Ending.BROKEN || line.offset - openedAt > maxSpan) {
        lines.rewind(line.offset, line.number);
        return true;
      }
      if (ending == Ending.OUTSIDE_QUOTES) {
        mayBeOpen = tokenizer.opensRow(line);
        openedAt = line.offset;
      }
    }
    return false;
  }
}

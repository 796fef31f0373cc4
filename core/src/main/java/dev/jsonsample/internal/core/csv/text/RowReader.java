package dev.jsonsample.internal.core.csv.text;

import dev.jsonsample.internal.core.csv.text.Tokenizer.Ending;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Groups lines into rows.
 *
 * <p>A line with an odd number of quotes joins the lines up to the next such line, if that is near
 * enough and together they are one valid row. Every other line is a row by itself. So a stray quote
 * damages one line and not the rest of the file, no line is looked ahead at twice, and {@link
 * RowBoundary} can tell where a row starts without reading the file from its top.
 */
final class RowReader implements RowSupplier {
  private final LineReader lines;
  private final Tokenizer tokenizer;
  private final int maxSpan;

  /**
   * Reads from lines whose next one starts a row.
   *
   * @param maxSpan how many bytes after the start of its row the last line of that row may start
   */
  RowReader(LineReader lines, Dialect dialect, int maxSpan) {
    this.lines = lines;
    this.tokenizer = new Tokenizer(dialect);
    this.maxSpan = maxSpan;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Line line = lines.next();
    if (line == null) {
      return null;
    }
    Row row = tokenizer.parse(line);
    if (row.width() > 0 || !tokenizer.opensRow(line)) {
      return row;
    }
    lines.pin(line.offset);
    if (closes(line)) {
      row = tokenizer.parse(lines.joinFrom(line));
    } else {
      lines.rewind(line.offset, line.number);
      lines.next();
    }
    lines.unpin();
    return row;
  }

  /** Reads on to the last line of the row that this one opens. False if there is none. */
  private boolean closes(Line first) throws IOException {
    Ending ending = Ending.INSIDE_QUOTES;
    while (ending == Ending.INSIDE_QUOTES) {
      Line line = lines.next();
      if (line == null || line.offset - first.offset > maxSpan) {
        return false;
      }
      ending = tokenizer.continueRow(line);
    }
    return ending == Ending.OUTSIDE_QUOTES;
  }
}

package dev.jsonsample.internal.core.csv.text;

import dev.jsonsample.internal.core.csv.text.Tokenizer.Ending;
import java.io.IOException;

/**
 * Finds a line that is certain to start a row, from anywhere in a file. It never guesses: by {@link
 * RowReader}'s rule, a line is the inside or the end of a row only if a line shortly before it can
 * open one, and all lines from there on can continue it.
 */
final class RowBoundary {
  private RowBoundary() {}

  /**
   * Moves to the start of a row, no later than {@code target}. False if the text up to there reads
   * equally well with the inside and the outside of quotes exchanged.
   *
   * @param lines may stand in the middle of a line
   */
  static boolean find(LineReader lines, long target, Dialect dialect, int maxSpan)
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

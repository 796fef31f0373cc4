package dev.jsonsample.internal.core.csv.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds, shortly before a split, a line that is certain to start a row. It never guesses: by {@link
 * RowReader}'s rule, a line can be the inside or the end of a row only if the last line before it
 * with an odd number of quotes is near, and joins the next such line.
 */
public final class RowBoundary {
  /** A file that can be read from any offset. */
  public interface Seekable {
    /** The lines from this offset on, the first of which may be the tail of one. */
    Lines linesFrom(long offset) throws IOException;
  }

  private static final long NOT_FOUND = -1;

  private RowBoundary() {}

  /**
   * The offset of a row's start, no later than {@code target}. It is 0 where the text before the
   * target reads equally well with inside and outside of quotes exchanged, all the way up.
   */
  public static long before(long target, Seekable file, Dialect dialect) throws IOException {
    for (long distance = 2L * dialect.maxSpan; distance < target; distance *= 4) {
      Lines lines = file.linesFrom(target - distance);
      lines.next();
      long found = search(lines, target, dialect);
      if (found != NOT_FOUND) {
        return found;
      }
    }
    return 0;
  }

  private static long search(Lines lines, long target, Dialect dialect) throws IOException {
    RowParser parser = new RowParser(dialect);
    List<Line> sinceUnbalanced = new ArrayList<>();
    Line line = lines.next();
    // The line before the first was not seen, so it may have opened a quote.
    long lastUnbalanced = line == null ? 0 : line.offset;
    for (; line != null && line.offset <= target; line = lines.next()) {
      if (line.offset - lastUnbalanced > dialect.maxSpan) {
        return line.offset;
      }
      if (!sinceUnbalanced.isEmpty()) {
        sinceUnbalanced.add(line);
      }
      if (dialect.isUnbalanced(line.text)) {
        if (!sinceUnbalanced.isEmpty() && parser.join(sinceUnbalanced) == null) {
          return line.offset;
        }
        sinceUnbalanced = new ArrayList<>(List.of(line));
        lastUnbalanced = line.offset;
      }
    }
    return NOT_FOUND;
  }
}

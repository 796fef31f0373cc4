package dev.jsonsample.internal.core.csv.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups lines into rows, and leaves out the empty ones.
 *
 * <p>A line with an odd number of quotes joins the lines up to the next such line, if that is near
 * enough and together they are one valid row. Every other line is a row by itself. So a stray quote
 * damages one line and not the rest of the file, time stays linear, and {@link RowBoundary} can
 * tell where a row starts without reading the file from its top.
 */
public final class RowReader {
  private final Lines lines;
  private final Dialect dialect;
  private final RowParser parser;
  private final Deque<Line> readAhead = new ArrayDeque<>();

  /** Reads from lines whose first one starts a row. */
  public RowReader(Lines lines, Dialect dialect) {
    this.lines = lines;
    this.dialect = dialect;
    this.parser = new RowParser(dialect);
  }

  /** The next row, or null at the end. */
  public @Nullable Row next() throws IOException {
    for (Line line = nextLine(); line != null; line = nextLine()) {
      Row row = parser.parseSimple(line);
      if (row == null && dialect.isUnbalanced(line.text)) {
        row = joinedFrom(line);
      }
      if (row == null) {
        row = parser.parse(line);
      }
      if (!parser.isSkipped(row)) {
        return row;
      }
    }
    return null;
  }

  private @Nullable Row joinedFrom(Line first) throws IOException {
    List<Line> taken = new ArrayList<>(List.of(first));
    for (Line line = nextLine(); line != null; line = nextLine()) {
      taken.add(line);
      if (line.offset - first.offset > dialect.maxSpan) {
        break;
      }
      if (dialect.isUnbalanced(line.text)) {
        Row row = parser.join(taken);
        if (row != null) {
          return row;
        }
        break;
      }
    }
    for (int i = taken.size() - 1; i > 0; i--) {
      readAhead.addFirst(taken.get(i));
    }
    return null;
  }

  private @Nullable Line nextLine() throws IOException {
    return readAhead.isEmpty() ? lines.next() : readAhead.removeFirst();
  }
}

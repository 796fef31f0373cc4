package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Line;
import dev.jsonsample.internal.core.csv.text.Lines;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The top of a file, kept so that it can be read under each delimiter, and then once more. */
public final class Head {
  /** How many rows decide the layout. */
  public static final int MAX_ROWS = 200;

  /** Fewer rows decide it when they are long, so that the head stays small in memory. */
  private static final int MAX_CHARACTERS = 1 << 20;

  private static final int MIN_ROWS = 3;

  private final Lines source;
  private final List<Line> kept = new ArrayList<>();

  public Head(Lines source) {
    this.source = source;
  }

  /** The text of the first line, which is empty if there is none. */
  String firstLine() throws IOException {
    Line first = line(0);
    return first == null ? "" : first.text();
  }

  /** The first rows that are not empty, below the first {@code skippedLines} lines. */
  List<Row> rows(Dialect dialect, int skippedLines, int most) throws IOException {
    int[] next = {skippedLines};
    RowReader reader = new RowReader(() -> line(next[0]++), dialect);
    List<Row> rows = new ArrayList<>();
    long characters = 0;
    while (rows.size() < most && (characters < MAX_CHARACTERS || rows.size() < MIN_ROWS)) {
      Row row = reader.next();
      if (row == null) {
        break;
      }
      rows.add(row);
      characters += row.text().length();
    }
    return rows;
  }

  /** All lines of the file, from its first. This ends the use of the head. */
  public Lines wholeFile() {
    Iterator<Line> replay = kept.iterator();
    return () -> replay.hasNext() ? replay.next() : source.next();
  }

  private @Nullable Line line(int index) throws IOException {
    while (kept.size() <= index) {
      Line line = source.next();
      if (line == null) {
        return null;
      }
      kept.add(line);
    }
    return kept.get(index);
  }
}

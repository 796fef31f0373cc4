package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Puts examples together into the fewest rows that show them all. */
final class CsvSampleWriter {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.+-]*");

  private final CsvOptions options;
  private final String delimiter;
  private final List<WrittenColumn> columns = new ArrayList<>();

  CsvSampleWriter(CsvOptions options, String delimiter) {
    this.options = options;
    this.delimiter = delimiter;
  }

  /** Adds a column that has these cells, and the filler in any rows after them. */
  void addColumn(String name, List<String> cells, String filler) {
    columns.add(new WrittenColumn(name, cells, filler));
  }

  byte[] bytes() {
    StringBuilder text = new StringBuilder();
    if (options.header()) {
      text.append(line(column -> column.name));
    } else {
      // The names are then _c0, _c1 and so on, and a column is known by its place.
      columns.sort(
          Comparator.<WrittenColumn>comparingInt(column -> column.name.length())
              .thenComparing(column -> column.name));
    }
    int rows = columns.stream().mapToInt(column -> column.cells.size()).max().orElse(0);
    for (int row = 0; row < Math.max(rows, 1); row++) {
      int index = row;
      text.append(line(column -> column.cell(index)));
    }
    return text.toString().getBytes(options.charset());
  }

  /**
   * Quoting all the cells of a line, or none, makes its delimiter plain to see. An empty cell is
   * never quoted, since that could make it text.
   */
  private String line(Function<WrittenColumn, String> cellOf) {
    List<String> cells = columns.stream().map(cellOf).collect(toList());
    boolean plain =
        cells.stream().allMatch(cell -> PLAIN.matcher(cell).matches() && !cell.contains(delimiter));
    if (!options.header() && cells.equals(List.of(""))) {
      return quote("") + "\n"; // An empty line is no row, and the sample would have nothing.
    }
    return cells.stream()
        .map(cell -> plain || cell.isEmpty() ? cell : quote(cell))
        .collect(joining(delimiter, "", "\n"));
  }

  private String quote(String cell) {
    String quote = options.dialect().quote();
    String escape = options.dialect().escape();
    if (quote.isEmpty()) {
      // A cell can only have these if its file was read with other settings than the samples.
      return cell.replace(delimiter, "_").replaceAll("[\r\n]", "_");
    }
    String inner = escape.equals(quote) ? cell : cell.replace(escape, escape + escape);
    return quote + inner.replace(quote, escape + quote) + quote;
  }

  private static final class WrittenColumn {
    final String name;
    final List<String> cells;
    final String filler;

    WrittenColumn(String name, List<String> cells, String filler) {
      this.name = name;
      this.cells = cells;
      this.filler = filler;
    }

    String cell(int row) {
      return row < cells.size() ? cells.get(row) : filler;
    }
  }
}

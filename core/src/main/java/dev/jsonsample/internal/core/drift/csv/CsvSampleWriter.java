package dev.jsonsample.internal.core.drift.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Puts examples together into the fewest rows that show them all. */
final class CsvSampleWriter {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.+-]*");

  private final CsvOptions options;
  private final String delimiter;
  private final String escape;
  private final List<Column> columns = new ArrayList<>();

  CsvSampleWriter(Map<String, String> options, String delimiter) {
    this.options = new CsvOptions(options);
    this.delimiter = delimiter;
    this.escape = options.getOrDefault(CsvOptions.ESCAPE, "\"");
  }

  /** Adds a column that has these cells, and the filler in any rows after them. */
  void addColumn(String name, List<String> cells, String filler) {
    columns.add(new Column(name, cells, filler));
  }

  byte[] bytes() {
    StringBuilder text = new StringBuilder();
    if (options.header()) {
      text.append(line(column -> column.name));
    } else {
      // The names are then _c0, _c1 and so on, and a column is known by its place.
      columns.sort(
          Comparator.<Column>comparingInt(column -> column.name.length())
              .thenComparing(column -> column.name));
    }
    int rows = columns.stream().mapToInt(column -> column.cells.size()).max().orElse(0);
    for (int row = 0; row < Math.max(rows, 1); row++) {
      int index = row;
      text.append(line(column -> column.cell(index)));
    }
    return text.toString().getBytes(options.charset());
  }

  /** Quoting all the cells of a line, or none, makes its delimiter plain to see. */
  private String line(Function<Column, String> cellOf) {
    List<String> cells = columns.stream().map(cellOf).collect(toList());
    boolean plain =
        cells.stream().allMatch(cell -> PLAIN.matcher(cell).matches() && !cell.contains(delimiter));
    return cells.stream()
        .map(cell -> plain ? cell : quote(cell))
        .collect(joining(delimiter, "", "\n"));
  }

  private String quote(String cell) {
    String inner = escape.equals("\"") ? cell : cell.replace(escape, escape + escape);
    return '"' + inner.replace("\"", escape + '"') + '"';
  }

  private static final class Column {
    final String name;
    final List<String> cells;
    final String filler;

    Column(String name, List<String> cells, String filler) {
      this.name = name;
      this.cells = cells;
      this.filler = filler;
    }

    String cell(int row) {
      return row < cells.size() ? cells.get(row) : filler;
    }
  }
}

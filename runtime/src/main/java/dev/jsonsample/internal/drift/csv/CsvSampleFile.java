package dev.jsonsample.internal.drift.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.drift.report.Placeholders;
import dev.jsonsample.internal.drift.summary.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Puts witnesses together into the fewest rows that show them all. */
final class CsvSampleFile {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.+-]*");

  private final CsvOptions options;
  private final String delimiter;
  private final String escape;
  private final List<Column> columns = new ArrayList<>();

  CsvSampleFile(Map<String, String> options, String delimiter) {
    this.options = new CsvOptions(options);
    this.delimiter = delimiter;
    this.escape = options.getOrDefault(CsvOptions.ESCAPE, "\"");
  }

  void add(Site site, List<String> cells) {
    String otherwise = site.isRequired() ? Placeholders.textFor(site) : "";
    columns.add(new Column(site.path().key(), cells, otherwise));
  }

  void addNew(String name, List<String> cells) {
    columns.add(new Column(name, cells, ""));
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

  /** Quoting all the cells of a line, or none, leaves no doubt about its delimiter. */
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
    final String otherwise;

    Column(String name, List<String> cells, String otherwise) {
      this.name = name;
      this.cells = cells;
      this.otherwise = otherwise;
    }

    String cell(int row) {
      return row < cells.size() ? cells.get(row) : otherwise;
    }
  }
}

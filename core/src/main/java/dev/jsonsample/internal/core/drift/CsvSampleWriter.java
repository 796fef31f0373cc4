package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes a CSV sample: the fewest rows that show all the given cells. */
public final class CsvSampleWriter {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_.+-]*");

  private final CsvOptions options;
  private final String delimiter;

  /** By name, in the order of writing: the column's cell in each row. */
  private final Map<String, IntFunction<String>> columns;

  private int rows = 1;

  public CsvSampleWriter(CsvOptions options, String delimiter) {
    this.options = options;
    this.delimiter = delimiter;
    // With no header the names are _c0, _c1 and so on, and a column is known by its place.
    this.columns = options.header() ? new LinkedHashMap<>() : new TreeMap<>(PositionalKeys.ORDER);
  }

  /** Adds a column that has these cells, and the filler in any rows after them. */
  public void addColumn(String name, List<String> cells, String filler) {
    columns.put(name, row -> row < cells.size() ? cells.get(row) : filler);
    rows = Math.max(rows, cells.size());
  }

  public byte[] bytes() {
    String header = options.header() ? line(List.copyOf(columns.keySet())) : "";
    String body = IntStream.range(0, rows).mapToObj(this::row).collect(joining());
    return (header + body).getBytes(options.charset());
  }

  private String row(int index) {
    return line(columns.values().stream().map(column -> column.apply(index)).collect(toList()));
  }

  /**
   * Quoting all the cells of a line, or none, makes its delimiter plain to see. An empty cell is
   * never quoted, since that could make it text.
   */
  private String line(List<String> cells) {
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
}

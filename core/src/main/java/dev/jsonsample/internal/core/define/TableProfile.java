package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.infer.FileStyle;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The profiles of the columns of one CSV table, in a sample or in data. */
final class TableProfile implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");

  private final String delimiter;
  private final int namedWidth;
  private final HashSet<String> nullValues;
  private final boolean keepEmptyText;
  private final ArrayList<SampleColumn> columns = new ArrayList<>();

  /** The name of the table's file or, after a merge, the first of those names. */
  String file;

  /** An empty profile. It refuses a table that is too wide, at the anchor. */
  TableProfile(
      String file,
      Anchor anchor,
      Table table,
      Function<String, @Nullable HintNode> hints,
      boolean inferTemporal) {
    checkWidth(table.names().size(), file, anchor);
    Row header = table.header();
    this.file = file;
    this.delimiter = table.dialect().delimiter();
    this.namedWidth = header == null ? 0 : header.usedWidth();
    this.nullValues = new HashSet<>(table.options().nullValues());
    this.keepEmptyText = table.options().keepEmptyText();
    long firstLine = header == null ? 1 : header.line();
    for (String name : table.names()) {
      Location start = SampleColumn.locationOf(file, firstLine, columns.size());
      columns.add(new SampleColumn(name, start, hints.apply(name), inferTemporal));
    }
  }

  static void checkWidth(int columns, String file, Anchor anchor) {
    if (columns > Limits.MAX_KEYS_IN_OBJECT) {
      throw new Refusal(
          Problem.TOO_MANY_KEYS,
          anchor,
          FieldPath.ROOT,
          new Location(file, 1, 1),
          Limits.MAX_KEYS_IN_OBJECT,
          "Leave the columns that you do not read out of the sample");
    }
  }

  /** Names each row at the top of a table that may not be what it is taken for. */
  static void checkTop(Table table, BiConsumer<Problem, Row> warnings) {
    Row header = table.header();
    // A header one cell short of its rows, as R writes it, is plainly a header.
    if (header != null
        && header.width() == table.names().size()
        && new MissingHeader(table.options().nullValues())
            .looksLikeRows(header, table.firstRows())) {
      warnings.accept(Problem.CSV_HEADER, header);
    }
    if (!table.titles().isEmpty()) {
      warnings.accept(Problem.CSV_TITLE, table.titles().get(table.titles().size() - 1));
    }
  }

  /** The same for the last row, if there is one. */
  static void checkEnd(@Nullable Row last, BiConsumer<Problem, Row> warnings) {
    if (last != null && TOTAL.matcher(last.cell(0)).matches()) {
      warnings.accept(Problem.CSV_TOTAL, last);
    }
  }

  /** Adds the cells of a sound row. */
  void add(Row row) {
    for (int i = 0; i < columns.size(); i++) {
      String cell = row.cell(i);
      if (!cell.isBlank() && !nullValues.contains(cell)) {
        columns.get(i).add(cell, row);
      } else if (cell.isEmpty() && keepEmptyText && row.isQuoted(i)) {
        columns.get(i).addEmptyText(row);
      }
    }
  }

  List<String> names() {
    return columns.stream().map(column -> column.name).collect(toList());
  }

  /** What two profiles have in common if they can be merged: the delimiter and the names. */
  List<String> header() {
    List<String> header = new ArrayList<>(List.of(delimiter));
    header.addAll(names());
    return header;
  }

  /** Adds all that a profile with the same {@link #header} has seen, and returns this one. */
  TableProfile merge(TableProfile other) {
    file = file.compareTo(other.file) <= 0 ? file : other.file;
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).merge(other.columns.get(i));
    }
    return this;
  }

  /** The delimiter that cuts the table into several columns, or else a comma. */
  String delimiter() {
    return columns.size() > 1 ? delimiter : ",";
  }

  /**
   * After the last row: the columns in the file's order, each with its number style. Those are left
   * out that delimiters at the end of each line make, which have no name and no value.
   */
  List<SampleColumn> finish(HintNode hints) {
    FileStyle styles =
        new FileStyle(columns.stream().map(each -> each.profile).collect(toList()), delimiter);
    columns.forEach(column -> column.style = styles.of(column.profile));
    int width = columns.size();
    while (width > namedWidth
        && columns.get(width - 1).profile.isEmpty()
        && hints.field(HeaderNames.unnamed(width - 1)) == null) {
      width--;
    }
    return columns.subList(0, width);
  }
}

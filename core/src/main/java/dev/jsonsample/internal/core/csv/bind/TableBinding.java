package dev.jsonsample.internal.core.csv.bind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where each column of a schema is in one CSV file, and how its cells are read there. */
public final class TableBinding {
  private static final int MAX_NAMES_LISTED = 10;

  final Table table;
  final List<Field> columns;
  final int[] positions;
  final int[] unknownPositions;
  final CellReader[] readers;

  /** The null markers in UTF-8, so that a cell is compared without being decoded. */
  final byte[][] nullValues;

  private final boolean keepEmptyText;

  /** Binds the columns, whose keys are the names to look for in the table's header. */
  public TableBinding(List<Field> columns, Table table) {
    this.table = table;
    this.columns = columns;
    CsvOptions options = table.options();
    positions = HeaderNames.match(namesOf(columns), table.names());
    boolean[] bound = new boolean[table.names().size()];
    Arrays.stream(positions).filter(at -> at != HeaderNames.ABSENT).forEach(at -> bound[at] = true);
    unknownPositions = IntStream.range(0, bound.length).filter(at -> !bound[at]).toArray();
    nullValues =
        options.nullValues().stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
    keepEmptyText = options.keepEmptyText();
    readers =
        columns.stream().map(column -> CellReader.of(column, options)).toArray(CellReader[]::new);
    if (options.numberStyle() == null && showsOnlyOtherStyle()) {
      for (int i = 0; i < readers.length; i++) {
        if (readers[i] instanceof NumberReader) {
          readers[i] = ((NumberReader) readers[i]).inOtherStyle(table.dialect().delimiter());
        }
      }
    }
  }

  public static List<String> namesOf(List<Field> columns) {
    return columns.stream().map(Field::key).collect(toList());
  }

  /** Where the file has one of the schema's columns, or {@link HeaderNames#ABSENT}. */
  public int positionOf(Field column) {
    return positions[columns.indexOf(column)];
  }

  /** The columns that the file should have and lacks. */
  public List<Field> absentColumns() {
    List<Field> absent = new ArrayList<>();
    for (int i = 0; i < positions.length; i++) {
      Field column = columns.get(i);
      if (positions[i] == HeaderNames.ABSENT && !column.rules().get(FieldRule.OPTIONAL)) {
        absent.add(column);
      }
    }
    return absent;
  }

  /** The names of the file's columns that the schema lacks. */
  public List<String> unknownColumns() {
    return Arrays.stream(unknownPositions).mapToObj(table.names()::get).collect(toList());
  }

  /** What is wrong if columns are absent, and what to do about it; null if none is. */
  public @Nullable String headerFault() {
    List<String> absent = namesOf(absentColumns());
    if (absent.isEmpty()) {
      return null;
    }
    List<String> unknown = unknownColumns();
    return "The header lacks "
        + (absent.size() == 1 ? "the column " : "the columns ")
        + listed(absent)
        + (unknown.isEmpty() ? "" : ", and has " + listed(unknown) + " instead")
        + ". Correct the header, or add a file like this one to the samples; if the file has no"
        + " header, set `header` to false.";
  }

  /** Whether a cell stands for null. The position may be {@link HeaderNames#ABSENT}. */
  boolean isNull(Row row, int position, boolean isText) {
    if (position == HeaderNames.ABSENT) {
      return true;
    }
    if (row.isEmpty(position)) {
      return !(isText && hasText(row, position));
    }
    for (byte[] marker : nullValues) {
      if (row.cellEquals(position, marker)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a cell has text, as a quoted empty one does under {@code keepEmptyText}. */
  boolean hasText(Row row, int position) {
    return !row.isEmpty(position) || (keepEmptyText && row.isQuoted(position));
  }

  private static String listed(List<String> names) {
    String first = names.stream().limit(MAX_NAMES_LISTED).map(Excerpt::of).collect(joining(", "));
    int more = names.size() - MAX_NAMES_LISTED;
    return more > 0 ? first + " and " + more + " more" : first;
  }

  /** Whether some number in the head fits only the other style, and none only the schema's. */
  private boolean showsOnlyOtherStyle() {
    Set<String> markers = table.options().nullValues();
    boolean other = false;
    for (int i = 0; i < readers.length; i++) {
      if (readers[i] instanceof NumberReader && positions[i] != HeaderNames.ABSENT) {
        NumberReader reader = (NumberReader) readers[i];
        for (Row row : table.firstRows()) {
          String cell = row.cell(positions[i]).trim();
          boolean inExpected = reader.isNumber(cell, reader.style());
          boolean inOther = reader.isNumber(cell, reader.style().other());
          if (inExpected && !inOther) {
            return false;
          }
          other |= inOther && !inExpected && !markers.contains(cell);
        }
      }
    }
    return other;
  }
}

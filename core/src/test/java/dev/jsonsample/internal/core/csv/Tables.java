package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads CSV that a test spells out. */
final class Tables {
  private Tables() {}

  static TableReader open(String text, String... expected) throws IOException {
    return open(text.getBytes(UTF_8), Map.of(), expected);
  }

  static TableReader open(byte[] file, Map<String, String> given, String... expected)
      throws IOException {
    CsvOptions options = new CsvOptions(given);
    return TableReader.of(new ByteArrayInputStream(file), options, List.of(expected));
  }

  /**
   * Each row as its values, joined by bars. If the options have a mode, the error column comes
   * last.
   *
   * @param schema such as {@code "part STRING, count BIGINT!"}, where {@code !} means required
   * @param options names and values in turn
   */
  static List<String> read(String file, String schema, String... options) throws IOException {
    return read(file.getBytes(UTF_8), schema, options);
  }

  static List<String> read(byte[] file, String schema, String... options) throws IOException {
    return read(new BothPaths(), file, schema, options);
  }

  static List<String> read(BothPaths paths, byte[] file, String schema, String... options)
      throws IOException {
    String[] names = namesIn(schema).toArray(String[]::new);
    return project(paths, () -> open(file, mapOf(options), names), schema, mapOf(options));
  }

  /** The same for the lines of the file as the elements of a Dataset, or of a streaming one. */
  static List<String> readLines(String file, boolean streaming, String schema, String... options)
      throws IOException {
    List<String> lines = file.lines().collect(toList());
    List<String> head = streaming ? List.of() : lines;
    CsvOptions csv = new CsvOptions(mapOf(options));
    BothPaths.Opener opener =
        () -> TableReader.ofElements(head, lines.iterator(), csv, namesIn(schema));
    return project(new BothPaths(), opener, schema, mapOf(options));
  }

  private static List<String> project(
      BothPaths paths, BothPaths.Opener opener, String schema, Map<String, String> options)
      throws IOException {
    List<Field> columns = columnsIn(schema);
    Mode mode = Mode.of(new Options(options));
    int[] outputs =
        IntStream.range(0, columns.size() + (mode == Mode.STRICT ? 0 : 1))
            .map(i -> i < columns.size() ? i : RowProjector.ERROR_COLUMN)
            .toArray();
    return paths.values(
        opener,
        table ->
            new RowProjector(
                new TableBinding(columns, table), outputs, mode, "data.csv", List.of()),
        values -> Arrays.stream(values).map(Tables::show).collect(joining("|")));
  }

  static String show(Object value) {
    return String.valueOf(value instanceof ByteBuffer ? UTF_8.decode((ByteBuffer) value) : value);
  }

  private static List<String> namesIn(String schema) {
    return TableBinding.namesOf(columnsIn(schema));
  }

  static List<Field> columnsIn(String schema) {
    List<Field> columns = new ArrayList<>();
    for (String column : schema.split(", ", -1)) {
      int space = column.lastIndexOf(' ');
      Scalar type = Scalar.valueOf(column.substring(space + 1).replace("!", ""));
      columns.add(
          new Field(column.substring(0, space), type)
              .with(FieldRule.REQUIRED, column.endsWith("!")));
    }
    return columns;
  }

  static Map<String, String> mapOf(String... namesAndValues) {
    Map<String, String> map = new HashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      map.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return map;
  }

  /** The file from an offset on, in small pieces, so that a reader has no more than it asks for. */
  static InputStream trickle(byte[] file, long offset) {
    return new ByteArrayInputStream(file, (int) offset, file.length) {
      @Override
      public synchronized int read(byte[] target, int at, int length) {
        return super.read(target, at, Math.min(length, 11));
      }
    };
  }

  /** The cells of each row, by both paths. */
  static List<List<String>> rows(BothPaths.Opener opener) throws IOException {
    return new BothPaths().rows(opener, Tables::cells);
  }

  /** The cells of a row, or its damage and its text. */
  static List<String> cells(Row row, Table table) {
    return row.hasBadBytes() || row.hasBadQuotes()
        ? List.of(table.check(row).name(), row.text())
        : IntStream.range(0, row.width()).mapToObj(row::cell).collect(toList());
  }
}

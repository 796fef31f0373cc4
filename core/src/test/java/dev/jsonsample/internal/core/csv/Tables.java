package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Lines;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.StreamLines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
    return TableReader.of(lines(file, 0, options), options, List.of(expected));
  }

  static Lines lines(byte[] file, long offset, CsvOptions options) {
    return new StreamLines(
        new ByteArrayInputStream(file, (int) offset, file.length),
        options.charset(),
        offset,
        options.maxRecordBytes());
  }

  /** The cells of each row that is left, or its damage and its text. */
  static List<List<String>> rows(TableReader reader) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Row row = reader.next(); row != null; row = reader.next()) {
      rows.add(
          row.damage() != null
              ? List.of(row.damage().name(), row.text())
              : IntStream.range(0, row.width()).mapToObj(row::cell).collect(Collectors.toList()));
    }
    return rows;
  }
}

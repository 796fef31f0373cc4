package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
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
    return TableReader.of(new ByteArrayInputStream(file), options, List.of(expected));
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

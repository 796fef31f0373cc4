package dev.jsonsample.internal.core.csv.encode;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * Reads back the rows whose meaning depends on more than their own cells. A read finds a file's
 * layout from its head, where it may take a sparse row for a title, and it refuses some rows of
 * several lines. Asking the reader keeps those rules in one place.
 */
final class ReadBackCheck {
  /** Unusual rows are read back once they take this much. */
  private static final int BATCH_BYTES = 1 << 20;

  private final CsvOptions options;
  private final List<String> names;
  private final String delimiter;

  /** The head of the file, and then the unusual rows that have not been read back. */
  private final OutputBuffer text = new OutputBuffer();

  private int rows;
  private int headRows;
  private int headBytes;

  ReadBackCheck(Options options, List<String> names, String delimiter) {
    this.options = new CsvOptions(options.with(Map.of("charset", "UTF-8")).asMap());
    this.names = names;
    this.delimiter = delimiter;
  }

  /** Takes the line from {@code start} on. */
  void addHeader(OutputBuffer out, int start) {
    text.append(out.bytes(), start, out.size());
    headBytes = text.size();
  }

  void addRow(OutputBuffer out, int start, boolean isUnusual) {
    boolean isInHead = headRows < TableFinder.HEAD_ROWS && headBytes < BATCH_BYTES;
    if (isInHead || isUnusual) {
      text.append(out.bytes(), start, out.size());
      rows++;
    }
    if (isInHead) {
      headRows = rows;
      headBytes = text.size();
    } else if (text.size() - headBytes >= BATCH_BYTES) {
      run();
    }
  }

  /** Throws a {@link WriteException} unless the rows so far read back, each as one sound row. */
  void run() {
    try {
      read(TableReader.of(new ByteArrayInputStream(text.bytes(), 0, text.size()), options, names));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ReadException e) {
      throw unreadable(e.getMessage());
    } finally {
      rows = headRows;
      text.setSize(headBytes);
    }
  }

  private void read(TableReader reader) throws IOException {
    Table table = reader.table();
    int rowsRead = 0;
    boolean isCutAsWritten = names.size() == 1 || table.dialect().delimiter().equals(delimiter);
    for (Row row = reader.next(); row != null; row = reader.next()) {
      String fault = table.faultOf(row);
      if (fault != null) {
        throw unreadable(fault);
      }
      isCutAsWritten &= row.width() == names.size();
      rowsRead++;
    }
    if (rowsRead > 0 && !isCutAsWritten) {
      throw unreadable("It would find another delimiter. Set `delimiter`.");
    }
    if (rowsRead != rows) {
      throw unreadable(
          "It would take a row for a title or for the header, and skip it. Write a header, with"
              + " names that no row repeats.");
    }
  }

  private static WriteException unreadable(String reason) {
    return new WriteException(
        "a read with the same options would not give the file's rows back. " + reason);
  }
}

package dev.jsonsample.internal.source.csv;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.spark.CatalystRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.jspecify.annotations.Nullable;

/** Parses one partition of a {@code Dataset<String>}, under the layout of the dataset's head. */
final class LinesParser implements MapPartitionsFunction<String, org.apache.spark.sql.Row> {
  private static final long serialVersionUID = 1;

  private static final String ORIGIN = "Dataset<String>";

  private final CsvRead read;
  private final String[] head;

  LinesParser(CsvRead read, List<String> head) {
    this.read = read;
    this.head = head.stream().map(text -> text == null ? "" : text).toArray(String[]::new);
  }

  @Override
  public Iterator<org.apache.spark.sql.Row> call(Iterator<String> elements) throws IOException {
    try {
      List<String> expected = TableBinding.namesOf(read.columns());
      return new Rows(TableReader.ofElements(List.of(head), elements, read.csvOptions(), expected));
    } catch (ReadException e) {
      throw forUser(e);
    }
  }

  private static BadRecordException forUser(ReadException failure) {
    String message = String.valueOf(failure.getMessage());
    return new BadRecordException(message.startsWith(ORIGIN) ? message : ORIGIN + ": " + message);
  }

  private final class Rows implements Iterator<org.apache.spark.sql.Row> {
    private final TableReader reader;
    private final RowProjector projector;
    private final Function<@Nullable Object[], org.apache.spark.sql.Row> toRow;
    private @Nullable Object @Nullable [] upcoming;

    Rows(TableReader reader) {
      this.reader = reader;
      projector = read.projector(reader.table(), read.schema(), ORIGIN, List.of());
      toRow = CatalystRows.external(read.schema());
    }

    @Override
    public boolean hasNext() {
      try {
        for (Row row; upcoming == null && (row = reader.next()) != null; ) {
          upcoming = projector.project(row);
        }
        return upcoming != null;
      } catch (ReadException e) {
        throw forUser(e);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public org.apache.spark.sql.Row next() {
      @Nullable Object[] values = hasNext() ? upcoming : null;
      if (values == null) {
        throw new NoSuchElementException();
      }
      upcoming = null;
      return toRow.apply(values);
    }
  }
}

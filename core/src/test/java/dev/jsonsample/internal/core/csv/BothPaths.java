package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.csv.bind.CellSink;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.ReadException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads CSV by the general path and the fast one in step, and fails if they ever differ. */
final class BothPaths {
  interface Opener {
    TableReader open() throws IOException;
  }

  private interface Step<T> {
    T take() throws IOException;
  }

  /** Rows that the fast path cut, but for the first of each reader. */
  int reusedRows;

  /** Values that reached the sink with and without being boxed. */
  int boxedValues;

  int unboxedValues;

  /** What {@code view} makes of each row. */
  <T> List<T> rows(Opener opener, BiFunction<Row, Table, T> view) throws IOException {
    TableReader general = opener.open();
    TableReader fast = opener.open();
    Set<Row> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<T> rows = new ArrayList<>();
    for (Row row; (row = failAlike(general::next, fast::nextReused)) != null; ) {
      Row reused = fast.nextReused();
      assertThat(describe(reused, fast.table())).isEqualTo(describe(row, general.table()));
      reusedRows += seen.add(reused) ? 0 : 1;
      rows.add(view.apply(row, general.table()));
    }
    assertThat(fast.nextReused()).isNull();
    return rows;
  }

  /** What {@code view} makes of the values of each row. */
  <T> List<T> values(Opener opener, Function<Table, RowProjector> bind, Function<Object[], T> view)
      throws IOException {
    TableReader generalRows = opener.open();
    TableReader fastRows = opener.open();
    RowProjector general = bind.apply(generalRows.table());
    RowProjector fast = bind.apply(fastRows.table());
    Recorder expected = new Recorder();
    Recorder actual = new Recorder();
    Step<Boolean> nextFast = () -> fast.next(fastRows, actual);
    List<T> rows = new ArrayList<>();
    for (Object[] values;
        (values = failAlike(() -> general.next(generalRows), nextFast)) != null; ) {
      assertThat(nextFast.take()).isTrue();
      expected.startRow();
      for (int i = 0; i < values.length; i++) {
        expected.putValue(i, values[i]);
        assertThat(fast.isAbsent(i)).isEqualTo(general.isAbsent(i));
      }
      assertThat(actual.values).isEqualTo(expected.values);
      boxedValues += actual.boxed;
      unboxedValues += values.length - actual.boxed;
      rows.add(view.apply(values));
    }
    assertThat(nextFast.take()).isFalse();
    return rows;
  }

  /** Takes the general step. Only if that fails, it takes the fast one, which must fail alike. */
  private static <T> T failAlike(Step<T> general, Step<?> fast) throws IOException {
    try {
      return general.take();
    } catch (ReadException failure) {
      assertThatThrownBy(fast::take).hasMessage(failure.getMessage());
      throw failure;
    }
  }

  private static List<Object> describe(Row row, Table table) {
    List<Object> facts = new ArrayList<>();
    Collections.addAll(facts, row.text(), row.offset(), row.line(), row.span(), table.check(row));
    IntStream.range(0, row.width())
        .forEach(i -> Collections.addAll(facts, row.cell(i), row.isQuoted(i)));
    return facts;
  }

  private static final class Recorder implements CellSink {
    final List<Object> values = new ArrayList<>();
    int boxed;

    @Override
    public void startRow() {
      values.clear();
      boxed = 0;
    }

    @Override
    public void putNull(int column) {
      values.add(column, null);
    }

    @Override
    public void putWord(int column, long word) {
      values.add(column, word);
    }

    @Override
    public void putBytes(int column, byte[] bytes, int start, int end) {
      assertThat(bytes.length - end).isGreaterThanOrEqualTo(Row.PADDING);
      values.add(column, new String(bytes, start, end - start, ISO_8859_1));
    }

    @Override
    public void putValue(int column, Object value) {
      int before = boxed;
      CellSink.super.putValue(column, value);
      boxed = before + 1;
    }
  }
}

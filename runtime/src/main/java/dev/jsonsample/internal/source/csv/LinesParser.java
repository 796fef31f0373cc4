package dev.jsonsample.internal.source.csv;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.csv.CsvFormatException;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Head;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.text.Line;
import dev.jsonsample.internal.core.csv.text.Lines;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowParser;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Set;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;
import scala.Function1;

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
    ListIterator<String> top = Arrays.asList(head).listIterator();
    Lines lines = () -> top.hasNext() ? Line.of(top.next(), top.nextIndex()) : null;
    try {
      TableFinder finder = new TableFinder(read.csvOptions(), TableBinding.namesOf(read.columns()));
      return new Rows(finder.find(new Head(lines)), elements);
    } catch (CsvFormatException e) {
      throw new BadRecordException(ORIGIN + ": " + e.getMessage());
    }
  }

  private final class Rows implements Iterator<org.apache.spark.sql.Row> {
    private final Table table;
    private final Iterator<String> elements;
    private final RowParser parser;
    private final RowConverter converter;
    private final Function1<Object, Object> toExternal =
        CatalystTypeConverters.createToScalaConverter(read.schema());
    private final boolean hasHeader = read.csvOptions().header();

    /** Elements have no order across partitions, so titles are known by their text. */
    private final Set<String> aboveData;

    private @Nullable InternalRow upcoming;

    Rows(Table table, Iterator<String> elements) {
      this.table = table;
      this.elements = elements;
      this.parser = new RowParser(table.dialect());
      this.converter = new RowConverter(read, table, ORIGIN, read.schema(), List.of());
      long firstData =
          table.firstRows().isEmpty() ? head.length + 1 : table.firstRows().get(0).line();
      this.aboveData = Arrays.stream(head).limit(firstData - 1).collect(toSet());
    }

    @Override
    public boolean hasNext() {
      while (upcoming == null && elements.hasNext()) {
        String text = elements.next();
        if (text != null && !aboveData.contains(text)) {
          Row row = parser.parse(Line.of(text, Line.UNKNOWN));
          boolean skipped = parser.isSkipped(row) || (hasHeader && isHeader(row));
          upcoming = skipped ? null : converter.convert(row);
        }
      }
      return upcoming != null;
    }

    @Override
    public org.apache.spark.sql.Row next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Object row = toExternal.apply(upcoming);
      upcoming = null;
      return (org.apache.spark.sql.Row) row;
    }

    /** Whether the row is the header of a further file, whose rows no partition can tell apart. */
    private boolean isHeader(Row row) {
      List<String> names = table.names();
      if (row.width() != names.size() || names.stream().noneMatch(row.cell(0)::equalsIgnoreCase)) {
        return false;
      }
      int[] positions = HeaderNames.match(names, HeaderNames.of(row));
      if (Arrays.stream(positions).anyMatch(at -> at == HeaderNames.ABSENT)) {
        return false;
      }
      if (!Arrays.equals(positions, Arrays.stream(positions).sorted().toArray())) {
        throw new BadRecordException(
            ORIGIN
                + ": the header "
                + Excerpt.of(row.text())
                + " has the columns in another order than the first. Read the files by their"
                + " paths, which binds each by its own header.");
      }
      return names.size() > 1;
    }
  }
}

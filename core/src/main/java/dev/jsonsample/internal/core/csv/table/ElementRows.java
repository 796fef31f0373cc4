package dev.jsonsample.internal.core.csv.table;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.csv.text.Tokenizer;
import dev.jsonsample.internal.core.read.ReadException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a {@code Dataset<String>} as rows. They have no order across partitions, so
 * titles and headers are known by their text.
 */
final class ElementRows implements RowSupplier {
  private final Iterator<String> elements;
  private final Tokenizer tokenizer;
  private final List<String> names;
  private final boolean hasHeader;
  private final Set<String> aboveData;

  ElementRows(Iterator<String> elements, Table table, List<String> head, CsvOptions options) {
    this.elements = elements;
    this.tokenizer = new Tokenizer(table.dialect());
    this.names = table.names();
    this.hasHeader = options.header();
    List<Row> data = table.firstRows();
    long above = data.isEmpty() ? head.size() : data.get(0).line() - 1;
    this.aboveData = head.stream().limit(above).collect(toSet());
  }

  /** The first elements, none of which is null, numbered like lines. */
  static RowSupplier numbered(List<String> head, Dialect dialect) {
    Tokenizer tokenizer = new Tokenizer(dialect);
    ListIterator<String> texts = head.listIterator();
    return () -> texts.hasNext() ? tokenizer.parse(texts.next(), texts.nextIndex()) : null;
  }

  @Override
  public @Nullable Row next() {
    while (elements.hasNext()) {
      String text = elements.next();
      if (text != null && !aboveData.contains(text)) {
        return tokenizer.parse(text, Row.UNKNOWN);
      }
    }
    return null;
  }

  boolean isData(Row row) {
    return !hasHeader || !isHeader(row);
  }

  /** Whether the row is the header of a further file, whose rows no partition can tell apart. */
  private boolean isHeader(Row row) {
    if (row.width() != names.size() || names.stream().noneMatch(row.cell(0)::equalsIgnoreCase)) {
      return false;
    }
    int[] positions = HeaderNames.match(names, HeaderNames.of(row));
    if (Arrays.stream(positions).anyMatch(at -> at == HeaderNames.ABSENT)) {
      return false;
    }
    if (!Arrays.equals(positions, Arrays.stream(positions).sorted().toArray())) {
      throw new ReadException(
          "The header "
              + row.excerpt()
              + " has the columns in another order than the first. Read the files by their paths,"
              + " which binds each by its header.");
    }
    return names.size() > 1;
  }
}

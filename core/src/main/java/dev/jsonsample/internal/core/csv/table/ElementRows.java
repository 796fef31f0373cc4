package dev.jsonsample.internal.core.csv.table;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.csv.text.Tokenizer;
import dev.jsonsample.internal.core.read.ReadException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The strings of a {@code Dataset<String>} as CSV rows. They have no order across partitions, so
 * the header and any title lines above it are recognized by their text.
 */
final class ElementRows implements RowSupplier {
  private final Iterator<String> elements;
  private final Tokenizer tokenizer;
  private final List<String> names;
  private final Set<String> namesInAnyCase = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final CsvOptions options;

  /** The titles and the header, by their text. */
  private final Map<String, Row> aboveData = new HashMap<>();

  ElementRows(Iterator<String> elements, Table table, List<String> head) {
    this.elements = elements;
    this.tokenizer = new Tokenizer(table.dialect());
    this.names = table.names();
    this.options = table.options();
    namesInAnyCase.addAll(names);
    List<Row> data = table.firstRows();
    long above = data.isEmpty() ? head.size() : data.get(0).line() - 1;
    for (int i = 0; i < above; i++) {
      aboveData.put(head.get(i), tokenizer.parse(head.get(i), i + 1));
    }
    aboveData.values().removeIf(Row::isBlank);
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
      if (text != null) {
        Row above = aboveData.get(text);
        return above != null ? above : tokenizer.parse(text, Row.UNKNOWN);
      }
    }
    return null;
  }

  /** Of the rows that {@link #next} gives, only those above the data have a number. */
  boolean isData(Row row) {
    return row.line() == Row.UNKNOWN && !(options.header() && isHeader(row));
  }

  /** Whether the row is the header of a further file, whose rows no partition can tell apart. */
  private boolean isHeader(Row row) {
    boolean lacksFirst = row.width() == names.size() - 1 && names.get(0).equals(RowNames.COLUMN);
    if ((row.width() != names.size() && !lacksFirst)
        || !namesInAnyCase.contains(row.cell(row.isEmpty(0) ? 1 : 0))) {
      return false;
    }
    int[] positions = HeaderNames.match(names, HeaderNames.of(row, lacksFirst));
    if (Arrays.stream(positions).anyMatch(at -> at == HeaderNames.ABSENT)) {
      return false;
    }
    boolean inOrder = Arrays.equals(positions, Arrays.stream(positions).sorted().toArray());
    if (!inOrder && !options.bindsByPosition()) {
      throw new ReadException(
          "The header "
              + row.excerpt()
              + " has the columns in another order than the first. Read the files by their paths,"
              + " which binds each by its header.");
    }
    // In a lone column, the name in another case is more likely a value.
    return names.size() > 1 || row.cell(0).equals(names.get(0));
  }
}

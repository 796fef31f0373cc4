package dev.jsonsample.internal.core.csv.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the delimiter and header of a CSV file from its first rows. If the columns are known, the
 * row that names them is the header and shows the delimiter. Otherwise the shape of the rows
 * decides.
 */
public final class TableFinder {
  /** How many rows decide the layout. */
  public static final int HEAD_ROWS = 200;

  /** Fewer rows decide it when they are long, so that the head stays small in memory. */
  private static final int HEAD_BYTES = 1 << 20;

  private static final int MIN_HEAD_ROWS = 3;

  /**
   * A file of one column is read with this delimiter, ASCII's unit separator, so that no value is
   * cut.
   */
  private static final String UNIT_SEPARATOR = "\u001f";

  /** Those that a read tries if it is given none. */
  public static final List<String> DELIMITERS = List.of(",", ";", "\t", "|", UNIT_SEPARATOR);

  /** The first line by which Excel is told the delimiter. */
  private static final Pattern SEP_LINE = Pattern.compile("\"?sep=([^\"])\"?[,;\\s]*");

  /** UTF-8's byte-order mark, as the one-byte encodings of western Europe show it. */
  private static final String MISREAD_MARK = "\u00ef\u00bb\u00bf";

  private final CsvOptions options;
  private final List<String> expected;
  private final Set<String> looseNames;
  private final Function<Dialect, RowSupplier> head;

  /**
   * Prepares to find a table.
   *
   * @param expected the columns that it should have; none for a sample
   * @param head gives the rows from the top, as a dialect cuts them
   */
  TableFinder(CsvOptions options, List<String> expected, Function<Dialect, RowSupplier> head) {
    this.options = options;
    this.expected = expected;
    this.head = head;
    // The column of row names has no cell in the header.
    this.looseNames =
        expected.stream()
            .filter(name -> options.header() && !name.equals(RowNames.COLUMN))
            .map(HeaderNames::loose)
            .collect(toSet());
  }

  /**
   * The table, which has no header and no rows if the file is empty.
   *
   * @throws ReadException if the delimiter is ambiguous or the header cannot be read
   */
  Table find() throws IOException {
    Row first = head.apply(options.dialect()).next();
    String firstLine = first == null ? "" : first.text();
    if (firstLine.startsWith(MISREAD_MARK)
        || (firstLine.contains("\0") && !options.dialect().delimiter().contains("\0"))) {
      throw new ReadException(
          String.format(
              "The file starts with %s, so it is not %s text. Set `encoding` to that of the file,"
                  + " such as UTF-8 or UTF-16, and give a compressed file its usual extension.",
              Excerpt.of(firstLine), options.charset().name()));
    }
    Matcher sepLine = SEP_LINE.matcher(firstLine);
    boolean hasSepLine = sepLine.matches();
    String named = options.delimiter();
    if (named == null && hasSepLine) {
      named = sepLine.group(1);
    }
    List<String> delimiters = named == null ? DELIMITERS : List.of(named);
    // Most data starts with its header, which spares reading the head under every delimiter.
    List<String> promising =
        withEarliestHeader(trials(delimiters, hasSepLine, 1)).stream()
            .map(trial -> trial.delimiter)
            .collect(toList());
    List<DelimiterTrial> trials =
        trials(promising.isEmpty() ? delimiters : promising, hasSepLine, HEAD_ROWS);
    if (trials.stream().anyMatch(trial -> trial.rows.isEmpty())) {
      return new Table(
          options, options.dialect().delimiter(), List.of(), null, expected, List.of());
    }
    return options.header() ? withHeader(trials) : withoutHeader(trials);
  }

  private List<DelimiterTrial> trials(List<String> delimiters, boolean hasSepLine, int rows)
      throws IOException {
    List<DelimiterTrial> trials = new ArrayList<>();
    for (String delimiter : delimiters) {
      Dialect dialect = options.dialect().withDelimiter(delimiter);
      trials.add(new DelimiterTrial(delimiter, firstRows(dialect, hasSepLine, rows), looseNames));
    }
    return trials;
  }

  /** The first rows that are neither blank nor comments, up to {@code most} of them. */
  private List<Row> firstRows(Dialect dialect, boolean hasSepLine, int most) throws IOException {
    RowSupplier reader = head.apply(dialect);
    if (hasSepLine) {
      reader.next();
    }
    List<Row> rows = new ArrayList<>();
    long bytes = 0;
    while (rows.size() < most && (bytes < HEAD_BYTES || rows.size() < MIN_HEAD_ROWS)) {
      Row row = reader.next();
      if (row == null) {
        break;
      }
      if (!row.isBlank() && !row.isComment()) {
        rows.add(row);
      }
      bytes += row.length();
    }
    return rows;
  }

  /** The trials in which the expected names come soonest. */
  private static List<DelimiterTrial> withEarliestHeader(List<DelimiterTrial> trials) {
    List<DelimiterTrial> withNames =
        trials.stream().filter(trial -> trial.headerIndex >= 0).collect(toList());
    return withNames.isEmpty() ? withNames : best(withNames, trial -> -trial.headerIndex);
  }

  private Table withHeader(List<DelimiterTrial> trials) {
    List<DelimiterTrial> withNames = withEarliestHeader(trials);
    DelimiterTrial best = withLongestRun(withNames.isEmpty() ? trials : withNames);
    int at = withNames.isEmpty() ? new TitleRows(best).headerIndex() : best.headerIndex;
    boolean byPosition = options.bindsByPosition() && !expected.isEmpty();
    if (byPosition) {
      // The header may have other names, so a later row with the schema's must not hide data.
      at = Math.min(at, new TitleRows(best).headerIndex());
    }
    Row header = best.rows.get(at);
    List<String> names =
        byPosition ? expected : HeaderNames.of(header, RowNames.areIn(best, at, expected));
    List<Row> below = best.rows.subList(at + 1, best.rows.size());
    Table table =
        new Table(options, best.delimiter, best.rows.subList(0, at), header, names, below);
    if (header.hasBadBytes() || header.hasBadQuotes()) {
      throw new ReadException(
          "The header, on " + header.position() + ", cannot be read. " + table.faultOf(header));
    }
    return table;
  }

  private Table withoutHeader(List<DelimiterTrial> trials) {
    DelimiterTrial table =
        withLongestRun(best(trials, trial -> trial.width == expected.size() ? 1 : 0));
    int first = new TitleRows(table).dataIndex();
    List<Row> rows = table.rows.subList(first, table.rows.size());
    int width = rows.stream().mapToInt(Row::width).max().orElse(1);
    return new Table(
        options,
        table.delimiter,
        table.rows.subList(0, first),
        null,
        expected.isEmpty() ? HeaderNames.unnamedColumns(width) : expected,
        rows);
  }

  private DelimiterTrial withLongestRun(List<DelimiterTrial> trials) {
    List<DelimiterTrial> longest = best(trials, trial -> trial.run);
    if (longest.get(0).run == 0) {
      return longest.get(longest.size() - 1);
    }
    if (longest.size() > 1) {
      throw new ReadException(
          longest.stream().map(tied -> Excerpt.of(tied.delimiter)).collect(joining(" and "))
              + " cut the rows into a table equally well. Set `delimiter` to the right one.");
    }
    return longest.get(0);
  }

  private static List<DelimiterTrial> best(
      List<DelimiterTrial> trials, ToIntFunction<DelimiterTrial> score) {
    int highest = trials.stream().mapToInt(score).max().orElseThrow();
    return trials.stream().filter(trial -> score.applyAsInt(trial) == highest).collect(toList());
  }
}

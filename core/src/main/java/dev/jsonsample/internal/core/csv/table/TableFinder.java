package dev.jsonsample.internal.core.csv.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.csv.CsvFormatException;
import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the table in the head of a file. Where the columns are known, the row that names them is
 * the header and shows the delimiter. Otherwise the shape of the rows decides.
 */
public final class TableFinder {
  /** A file of one column is read with this delimiter, ASCII's own, so that no value is cut. */
  private static final String UNIT_SEPARATOR = "\u001f";

  private static final List<String> DELIMITERS = List.of(",", ";", "\t", "|", UNIT_SEPARATOR);

  /** The first line by which Excel is told the delimiter. */
  private static final Pattern SEP_LINE = Pattern.compile("\"?sep=([^\"])\"?[,;\\s]*");

  /** UTF-8's byte-order mark, as the one-byte encodings of western Europe show it. */
  private static final String MISREAD_MARK = "\u00ef\u00bb\u00bf";

  private final CsvOptions options;
  private final List<String> expected;
  private final Set<String> looseNames;

  /** Finds tables that should have these columns. For a sample, none are expected. */
  public TableFinder(CsvOptions options, List<String> expected) {
    this.options = options;
    this.expected = expected;
    this.looseNames =
        options.header() ? expected.stream().map(HeaderNames::loose).collect(toSet()) : Set.of();
  }

  /**
   * The table, which has no header and no rows if the file is empty.
   *
   * @throws CsvFormatException if the delimiter is ambiguous or the header cannot be read
   */
  public Table find(Head head) throws IOException {
    String firstLine = head.firstLine();
    if (firstLine.startsWith(MISREAD_MARK) || firstLine.indexOf('\0') >= 0) {
      throw new CsvFormatException(
          String.format(
              "The file starts with %s, so it is not %s text. Set `encoding` to the file's own,"
                  + " such as UTF-8 or UTF-16, and give a compressed file its usual extension.",
              Excerpt.of(firstLine), options.charset().name()));
    }
    Matcher sepLine = SEP_LINE.matcher(firstLine);
    int skippedLines = sepLine.matches() ? 1 : 0;
    String named = options.delimiter();
    if (named == null && skippedLines > 0) {
      named = sepLine.group(1);
    }
    List<String> delimiters = named == null ? DELIMITERS : List.of(named);
    // Most data starts with its header, which spares reading the head under every delimiter.
    List<String> promising =
        naming(candidates(head, delimiters, skippedLines, 1)).stream()
            .map(candidate -> candidate.delimiter)
            .collect(toList());
    List<Candidate> candidates =
        candidates(head, promising.isEmpty() ? delimiters : promising, skippedLines, Head.MAX_ROWS);
    if (candidates.stream().anyMatch(candidate -> candidate.rows.isEmpty())) {
      return Table.of(options, expected);
    }
    return options.header() ? withHeader(candidates) : withoutHeader(candidates);
  }

  private List<Candidate> candidates(Head head, List<String> delimiters, int skippedLines, int rows)
      throws IOException {
    List<Candidate> candidates = new ArrayList<>();
    for (String delimiter : delimiters) {
      Dialect dialect = options.dialect().withDelimiter(delimiter);
      candidates.add(new Candidate(delimiter, head.rows(dialect, skippedLines, rows), looseNames));
    }
    return candidates;
  }

  /** Those in which the expected names come soonest. */
  private static List<Candidate> naming(List<Candidate> candidates) {
    List<Candidate> naming = candidates.stream().filter(c -> c.namingRow >= 0).collect(toList());
    return naming.isEmpty() ? naming : best(naming, candidate -> -candidate.namingRow);
  }

  private Table withHeader(List<Candidate> candidates) {
    List<Candidate> naming = naming(candidates);
    Candidate table = withLongestRun(naming.isEmpty() ? candidates : naming);
    return below(table, naming.isEmpty() ? new Titles(table).headerIndex() : table.namingRow);
  }

  private Table below(Candidate table, int headerIndex) {
    List<Row> rows = table.rows;
    Row header = rows.get(headerIndex);
    Row.Damage damage = header.damage();
    if (damage != null) {
      throw new CsvFormatException(
          "The header, on "
              + header.position()
              + ", cannot be read. "
              + Table.describe(damage, header, options.charset()));
    }
    return new Table(
        options,
        table.delimiter,
        rows.subList(0, headerIndex),
        header,
        HeaderNames.of(header),
        rows.subList(headerIndex + 1, rows.size()));
  }

  private Table withoutHeader(List<Candidate> candidates) {
    Candidate table = withLongestRun(best(candidates, c -> c.width == expected.size() ? 1 : 0));
    int first = new Titles(table).dataIndex();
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

  private Candidate withLongestRun(List<Candidate> candidates) {
    List<Candidate> longest = best(candidates, candidate -> candidate.run);
    if (longest.get(0).run == 0) {
      return longest.get(longest.size() - 1);
    }
    if (longest.size() > 1) {
      throw new CsvFormatException(
          longest.stream().map(tied -> Excerpt.of(tied.delimiter)).collect(joining(" and "))
              + " cut the rows into a table equally well. Set `delimiter` to the right one.");
    }
    return longest.get(0);
  }

  private static List<Candidate> best(List<Candidate> candidates, ToIntFunction<Candidate> score) {
    int highest = candidates.stream().mapToInt(score).max().orElseThrow();
    return candidates.stream().filter(c -> score.applyAsInt(c) == highest).collect(toList());
  }
}

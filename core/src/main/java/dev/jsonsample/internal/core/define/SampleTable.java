package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.infer.FileStyle;
import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** One CSV sample, read as a header and rows, as often as needed. */
final class SampleTable {
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");

  final Sample sample;
  private final CsvOptions options;
  private final HintNode hints;
  private final Diagnostics report;

  /** Whether the sample has a row that only a read with {@code multiLine} takes. */
  boolean needsMultiLine;

  /** The delimiter that cuts the sample into several columns, or else a comma. */
  String delimiter = ",";

  SampleTable(Sample sample, CsvOptions options, HintNode hints, Diagnostics report) {
    this.sample = sample;
    this.options = options;
    this.hints = hints;
    this.report = report;
  }

  /** One pass over the rows. */
  interface Pass {
    void run(TableReader reader) throws IOException;
  }

  void read(Pass pass) {
    try (InputStream in = sample.open()) {
      pass.run(TableReader.of(in, options, List.of()));
    } catch (ReadException e) {
      throw sample.refusal(Problem.MALFORMED_CSV, sample.name, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw sample.unreadable(e);
    }
  }

  /** Reads the sample, and returns its columns in the file's order. */
  List<SampleColumn> columns(boolean inferTemporal) {
    List<SampleColumn> columns = new ArrayList<>();
    read(
        reader -> {
          Table table = reader.table();
          checkShape(table);
          if (table.names().size() > 1) {
            delimiter = table.dialect().delimiter();
          }
          Row header = table.header();
          long firstLine = header == null ? 1 : header.line();
          for (String name : table.names()) {
            Location start = SampleColumn.locationOf(sample.name, firstLine, columns.size());
            columns.add(new SampleColumn(name, start, hints.field(name), inferTemporal));
          }
          profile(reader, columns);
          List<ColumnProfile> profiles =
              columns.stream().map(each -> each.profile).collect(toList());
          FileStyle styles = new FileStyle(profiles, table.dialect().delimiter());
          columns.forEach(column -> column.style = styles.of(column.profile));
          columns.subList(keptWidth(table, profiles), columns.size()).clear();
        });
    return columns;
  }

  private void checkShape(Table table) {
    if (table.names().size() > Limits.MAX_KEYS_IN_OBJECT) {
      throw sample.refusal(
          Problem.TOO_MANY_KEYS,
          FieldPath.ROOT,
          new Location(sample.name, 1, 1),
          Limits.MAX_KEYS_IN_OBJECT,
          "Leave the columns that you do not read out of the sample");
    }
    Row header = table.header();
    // A header one cell short of its rows, as R writes it, is plainly a header.
    if (header != null
        && header.width() == table.names().size()
        && new MissingHeader(options.nullValues()).looksLikeRows(header, table.firstRows())) {
      report.add(Problem.CSV_HEADER, sample.anchor, lineOf(header), Excerpt.of(header.text()));
    }
    if (!table.titles().isEmpty()) {
      Row last = table.titles().get(table.titles().size() - 1);
      report.add(Problem.CSV_TITLE, sample.anchor, lineOf(last), Excerpt.of(last.text()));
    }
  }

  private void profile(TableReader reader, List<SampleColumn> columns) throws IOException {
    Set<String> nullValues = options.nullValues();
    Row last = null;
    for (Row row = reader.next(); row != null; row = reader.next()) {
      last = row;
      if (reader.table().swallowsRows(row)) {
        report.add(Problem.CSV_QUOTED_ROWS, sample.anchor, lineOf(row));
      }
      String fault = reader.table().faultOf(row);
      if (fault != null) {
        throw sample.refusal(Problem.MALFORMED_CSV, lineOf(row), fault);
      }
      needsMultiLine |= reader.table().needsMultiLine(row);
      for (int i = 0; i < columns.size(); i++) {
        String cell = row.cell(i);
        if (!cell.isBlank() && !nullValues.contains(cell)) {
          columns.get(i).add(cell, row.line());
        } else if (cell.isEmpty() && options.keepEmptyText() && row.isQuoted(i)) {
          columns.get(i).addEmptyText(row.line());
        }
      }
    }
    if (last != null && TOTAL.matcher(last.cell(0)).matches()) {
      report.add(Problem.CSV_TOTAL, sample.anchor, lineOf(last), Excerpt.of(last.text()));
    }
  }

  /** The width without the unnamed, empty columns that delimiters at the end of each line make. */
  private int keptWidth(Table table, List<ColumnProfile> profiles) {
    Row header = table.header();
    int width = profiles.size();
    while (width > (header == null ? 0 : header.usedWidth())
        && profiles.get(width - 1).isEmpty()
        && hints.field(HeaderNames.unnamed(width - 1)) == null) {
      width--;
    }
    return width;
  }

  private String lineOf(Row row) {
    return sample.name + ":" + row.line();
  }
}

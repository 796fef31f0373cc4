package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** One CSV sample, read as a header and rows, as often as needed. */
final class SampleTable {
  final Sample sample;
  private final CsvOptions options;
  private final HintNode hints;
  private final Diagnostics report;

  /** Whether the sample has a row that only a read with {@code multiLine} takes. */
  boolean needsMultiLine;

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

  /** Reads the sample, and returns the profile of its columns. */
  TableProfile profile(boolean inferTemporal) {
    List<TableProfile> result = new ArrayList<>();
    read(reader -> result.add(profile(reader, inferTemporal)));
    return result.get(0);
  }

  private TableProfile profile(TableReader reader, boolean inferTemporal) throws IOException {
    Table table = reader.table();
    TableProfile profile =
        new TableProfile(sample.name, sample.anchor, table, hints::field, inferTemporal);
    TableProfile.checkTop(table, this::warn);
    Row last = null;
    for (Row row = reader.next(); row != null; row = reader.next()) {
      last = row;
      if (table.swallowsRows(row)) {
        report.add(Problem.CSV_QUOTED_ROWS, sample.anchor, lineOf(row));
      }
      String fault = table.faultOf(row);
      if (fault != null) {
        throw sample.refusal(Problem.MALFORMED_CSV, lineOf(row), fault);
      }
      needsMultiLine |= table.needsMultiLine(row);
      profile.add(row);
    }
    TableProfile.checkEnd(last, this::warn);
    return profile;
  }

  private void warn(Problem problem, Row row) {
    report.add(problem, sample.anchor, lineOf(row), Excerpt.of(row.text()));
  }

  private String lineOf(Row row) {
    return sample.name + ":" + row.line();
  }
}

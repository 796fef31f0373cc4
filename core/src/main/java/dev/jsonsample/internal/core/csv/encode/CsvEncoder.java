package dev.jsonsample.internal.core.csv.encode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.write.FileEncoder;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** Lays out one CSV file: its header, and a row for each record. Not thread-safe. */
public final class CsvEncoder implements FileEncoder {
  /** The delimiter to write if none is given. Unlike a given one, a read has to find it. */
  public static final String SAMPLE_DELIMITER = "sampleDelimiter";

  /** Options of Spark's CSV writer that would change the text. */
  private static final List<String> UNIMPLEMENTED =
      List.of("charToEscapeQuoteEscaping", "emptyValue", "escapeQuotes");

  private final CsvOptions options;
  private final List<CellEncoder> columns;
  private final byte[] delimiter;
  private final byte[] lineEnd;
  private final boolean quotesAll;
  private final CellQuoter quoter;
  private final ReadBackCheck readBack;

  /** The header without its line end, if a read skips the rows that repeat it. */
  private byte[] header = new byte[0];

  /**
   * Prepares to write one file.
   *
   * @throws IllegalArgumentException if the options are not valid, or CSV cannot hold a column
   */
  public CsvEncoder(Struct record, Options given) {
    given.refuse(UNIMPLEMENTED);
    options = new CsvOptions(given.asMap());
    columns =
        record.fields().stream().map(each -> new CellEncoder(each, options)).collect(toList());
    quotesAll = given.flag("quoteAll").orElse(false);
    String lineSep = given.text("lineSep").orElse("\n");
    if (!lineSep.matches("\r\n?|\n")) {
      throw given.invalid("lineSep", "LF, CRLF or CR");
    }
    lineEnd = lineSep.getBytes(UTF_8);
    Dialect dialect = options.dialect();
    List<String> lookalikes = List.of();
    if (options.delimiter() == null) {
      dialect = dialect.withDelimiter(given.text(SAMPLE_DELIMITER).orElse(","));
      // A header of several names shows a read the delimiter. Else it goes by the rows.
      lookalikes = options.header() && columns.size() > 1 ? List.of() : TableFinder.DELIMITERS;
    }
    delimiter = dialect.delimiter().getBytes(UTF_8);
    quoter = new CellQuoter(dialect, given.text("comment").orElse(""), lookalikes);
    readBack = new ReadBackCheck(given, TableBinding.namesOf(record.fields()), dialect.delimiter());
  }

  @Override
  public Charset charset() {
    return options.charset();
  }

  @Override
  public void begin(OutputBuffer out) {
    if (!options.header()) {
      return;
    }
    int start = out.size();
    for (int i = 0; i < columns.size(); i++) {
      int cell = startCell(i, out);
      out.append(columns.get(i).key());
      quoter.finish(cell, quotesAll, out);
    }
    if (columns.size() > 1) {
      header = Arrays.copyOfRange(out.bytes(), start, out.size());
    }
    out.append(lineEnd);
    readBack.addHeader(out, start);
  }

  @Override
  public void encode(IndexedValues record, OutputBuffer out) {
    int start = out.size();
    appendCells(record, quotesAll, out);
    if (out.size() - start == (columns.size() - 1) * delimiter.length) {
      out.setSize(start);
      appendRowOfNulls(out);
    }
    boolean repeatsHeader = Arrays.equals(header, 0, header.length, out.bytes(), start, out.size());
    if (repeatsHeader) {
      out.setSize(start);
      appendCells(record, /* quotesValues= */ true, out);
    }
    out.append(lineEnd);
    readBack.addRow(out, start, quoter.takeSawLineEnd() || repeatsHeader);
  }

  private void appendCells(IndexedValues record, boolean quotesValues, OutputBuffer out) {
    for (int i = 0; i < columns.size(); i++) {
      CellEncoder column = columns.get(i);
      int cell = startCell(i, out);
      try {
        if (record.isNull(i)) {
          column.appendNull(out);
          quoter.finish(cell, false, out);
        } else {
          column.appendValue(record, i, out);
          quoter.finish(cell, quotesValues || out.size() == cell, out);
        }
      } catch (WriteException e) {
        throw e.under(column.key());
      }
    }
  }

  /** A read skips a row of bare delimiters, but in two cases not one with a quoted empty cell. */
  private void appendRowOfNulls(OutputBuffer out) {
    boolean quotesMakeARow = quoter.hasQuotes() && (columns.size() == 1 || options.keepEmptyText());
    if (!quotesMakeARow || columns.stream().allMatch(CellEncoder::keepsEmptyText)) {
      throw new WriteException(
          "all its columns are null, and a read skips such a row. Filter it out, or give"
              + " `nullValues` a marker.");
    }
    for (int i = 0; i < columns.size(); i++) {
      quoter.finish(startCell(i, out), !columns.get(i).keepsEmptyText(), out);
    }
  }

  private int startCell(int column, OutputBuffer out) {
    if (column > 0) {
      out.append(delimiter);
    }
    return out.size();
  }

  @Override
  public void end(OutputBuffer out) {
    readBack.run();
  }
}

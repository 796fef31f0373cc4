package dev.jsonsample.internal.source.csv;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProblems;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.RowSupplier;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Seekable;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one split of a CSV file. It first reads the file's start, for the header. */
public final class CsvSplit implements RowSupplier {
  private final FileSplit split;
  private final CsvOptions options;
  private @Nullable InputStream in;
  private @Nullable TableReader rows;

  public CsvSplit(FileSplit split, CsvOptions options) {
    this.split = split;
    this.options = options;
  }

  /** Opens the file, and finds the table that should have these columns. */
  public Table open(List<String> expected) throws IOException {
    // In a file that cannot be split, offsets count unzipped bytes or characters.
    long end =
        options.multiLine() || !options.hasByteOffsets() ? Long.MAX_VALUE : split.endOfRows();
    try {
      rows = TableReader.ofSplit(this::streamFrom, split.start(), end, options, expected);
      return rows.table();
    } catch (ReadException e) {
      throw naming(e);
    }
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      return rows().next();
    } catch (ReadException e) {
      throw naming(e);
    }
  }

  /** The same rows, whose failures do not name the file. */
  TableReader rows() {
    return Objects.requireNonNull(rows, "the split is not open");
  }

  private BadRecordException naming(ReadException fault) {
    return Failures.of(RowProblems.naming(split.name(), fault));
  }

  /**
   * Opens the file again where it would have to seek back. After one backward seek, Hadoop's S3
   * client makes a request for every small read.
   */
  private InputStream streamFrom(long offset) throws IOException {
    if (in == null || offset < ((Seekable) in).getPos()) {
      in = split.openFile();
    }
    if (offset > 0) {
      ((Seekable) in).seek(offset);
    }
    return in;
  }
}

package dev.jsonsample.internal.drift.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.csv.text.StreamLines;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Inspector;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.source.csv.CsvRead;
import dev.jsonsample.internal.source.csv.CsvSplit;
import dev.jsonsample.internal.source.files.FileSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Runs the reader's row decoder over a split, and listens to what it cannot place. */
public final class CsvInspector implements Inspector {
  private static final long serialVersionUID = 1;

  private final Expectation expectation;
  private final CsvRead read;

  public CsvInspector(SparkSession spark, Expectation expectation, Map<String, String> options) {
    this.expectation = expectation;
    this.read = new CsvRead(spark, expectation.schema(), options);
  }

  /** A file that cannot be split has no byte offsets, but then its one task knows every line. */
  @Override
  public Example.Unit unit() {
    return StreamLines.canSplit(read.csvOptions().charset())
        ? Example.Unit.BYTE
        : Example.Unit.LINE;
  }

  @Override
  public void inspect(FileSplit split, Summary summary) throws IOException {
    CsvOptions options = read.csvOptions();
    List<Field> columns = new ArrayList<>(read.columns());
    columns.removeIf(column -> expectation.isInFolderNames(column.key()));
    try (CsvSplit input = new CsvSplit(split, options)) {
      Table table = input.open(TableBinding.namesOf(columns));
      RowObserver observer =
          new RowObserver(expectation, columns, table, options, summary, split.name(), unit());
      try {
        for (Row row = input.next(); row != null; row = input.next()) {
          observer.observe(row);
        }
      } finally {
        observer.finish();
      }
    }
  }
}

package dev.jsonsample.internal.source.csv;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads a {@code Dataset<String>} as CSV, each element as one row. */
public final class CsvLines implements MapPartitionsFunction<String, Row> {
  private static final long serialVersionUID = 1;

  private static final String ORIGIN = "Dataset<String>";

  private final CsvRead read;

  /** The Dataset's first elements, which give every partition the same header and delimiter. */
  private final String[] head;

  private CsvLines(CsvRead read, String[] head) {
    this.read = read;
    this.head = head;
  }

  /**
   * The rows, under the file source's rules and options. As in Spark, a small job fetches the first
   * elements now, to find the header. A stream has none, so its columns are in the schema's order.
   */
  public static Dataset<Row> parse(
      Dataset<String> lines, StructType schema, Map<String, String> options) {
    StructType nullable = schema.asNullable();
    CsvRead read = new CsvRead(lines.sparkSession(), nullable, options);
    if (BuiltInCsv.isNeededFor(read)) {
      return lines
          .sparkSession()
          .read()
          .schema(schema)
          .options(BuiltInCsv.optionsFor(read))
          .csv(lines);
    }
    read.checkColumns();

    return lines
        .mapPartitions(new CsvLines(read, headOf(lines)), CatalystRows.encoder(nullable))
        .toDF();
  }

  /** The elements that decide the layout, with empty text for null. */
  public static String[] headOf(Dataset<String> lines) {
    List<String> head = lines.isStreaming() ? List.of() : lines.takeAsList(TableFinder.HEAD_ROWS);
    return head.stream().map(text -> text == null ? "" : text).toArray(String[]::new);
  }

  /** Parses one partition. */
  @Override
  public Iterator<Row> call(Iterator<String> elements) {
    CsvOptions csv = read.csvOptions();
    TableReader reader =
        run(
            ORIGIN + ": ",
            () -> TableReader.ofElements(List.of(head), elements, csv, read.columnNames()));
    // The projector names the origin itself.
    RowProjector projector =
        run("", () -> read.projector(reader.table(), read.schema, ORIGIN, List.of()));
    return Stream.generate(() -> run("", () -> projector.next(reader)))
        .takeWhile(Objects::nonNull)
        .map(CatalystRows.external(read.schema))
        .iterator();
  }

  /** Runs a step of the read, and reports bad input as users expect it. */
  private static <T extends @Nullable Object> T run(String prefix, Callable<T> step) {
    try {
      return step.call();
    } catch (ReadException e) {
      throw new BadRecordException(prefix + e.getMessage());
    } catch (Exception e) {
      throw SparkInternals.<RuntimeException>rethrow(e);
    }
  }
}

package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.bind.RowProblems;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.objects.ConnectEncoder;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads a {@code Dataset<String>} as CSV, each element as one row. */
public final class CsvLines implements MapPartitionsFunction<String, Row> {
  private static final long serialVersionUID = 1;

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

    Encoder<Row> rows =
        SparkConnect.isClient(lines.sparkSession())
            ? ConnectEncoder.ofRows(nullable)
            : CatalystRows.encoder(nullable);
    return lines.mapPartitions(new CsvLines(read, headOf(lines)), rows).toDF();
  }

  /** The elements that decide the layout, with empty text for null. */
  public static String[] headOf(Dataset<String> lines) {
    List<String> head = lines.isStreaming() ? List.of() : lines.takeAsList(TableFinder.HEAD_ROWS);
    return head.stream().map(text -> text == null ? "" : text).toArray(String[]::new);
  }

  /** Parses one partition. */
  @Override
  public Iterator<Row> call(Iterator<String> elements) {
    TableReader reader = run(() -> open(elements));
    ReadCounts counts = read.countsForTask();
    RowProjector projector =
        run(
            () ->
                read.projector(
                    reader.table(), read.schema, RowProblems.DATASET, List.of(), counts));
    Function<@Nullable Object[], Row> record = CatalystRows.external(read.schema);
    return Stream.generate(() -> run(() -> projector.next(reader)))
        .takeWhile(Objects::nonNull)
        .map(read.mode == Mode.CHECKED ? checked(record, projector) : record)
        .iterator();
  }

  private TableReader open(Iterator<String> elements) throws IOException {
    try {
      return TableReader.ofElements(List.of(head), elements, read.csvOptions(), read.columnNames());
    } catch (ReadException unnamed) {
      throw RowProblems.naming(RowProblems.DATASET, unnamed);
    }
  }

  private static Function<@Nullable Object[], Row> checked(
      Function<@Nullable Object[], Row> record, RowProjector projector) {
    Function<@Nullable Object[], Row> problemRow =
        CatalystRows.external(CheckedSchema.PROBLEM_TYPE);
    return values -> {
      @Nullable Object[] problem = projector.problemValues();
      return problem == null
          ? RowFactory.create(record.apply(values), null)
          : RowFactory.create(null, problemRow.apply(problem));
    };
  }

  /** Runs a step of the read, and reports bad input as users expect it. */
  private static <T extends @Nullable Object> T run(Callable<T> step) {
    try {
      return step.call();
    } catch (ReadException e) {
      throw Failures.of(e);
    } catch (Exception e) {
      throw SparkInternals.<RuntimeException>rethrow(e);
    }
  }
}

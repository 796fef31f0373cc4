package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.spark.CatalystRows;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/** Reads a {@code Dataset<String>} as CSV, each element as one row. */
public final class CsvLines {
  private CsvLines() {}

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
    List<String> head = lines.isStreaming() ? List.of() : lines.takeAsList(TableFinder.HEAD_ROWS);
    return lines.mapPartitions(new LinesParser(read, head), CatalystRows.encoder(nullable)).toDF();
  }
}

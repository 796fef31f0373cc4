package dev.jsonsample;

import java.util.Map;
import java.util.Properties;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * Reads JSON, CSV, Parquet or any other Spark source into a Dataset with a generated schema. It
 * mirrors {@code DataFrameReader}, except that it is immutable and its schema cannot be replaced.
 * Get one from a schema class's {@code reader(spark)}.
 *
 * <p>Columns bind by name, and come in the schema's order, followed by any partition columns that
 * the schema lacks. Where a source has types of its own, an extra column is dropped, an absent one
 * is null and a narrower type is widened. Any other difference is an {@link
 * IllegalArgumentException} that lists each column with both types.
 *
 * <p>Do not implement this interface: later versions add methods to it.
 *
 * @param <T> the generated POJO; {@code Row} after {@link #rescuing()}, and a {@link Checked} after
 *     {@link #checked()}
 */
public interface TypedReader<T> {
  /**
   * Sets the format of {@link #load} and {@link #stream}, which by default is the sample's.
   *
   * @param source {@code json}, {@code csv}, or any other that Spark knows
   * @return a new reader
   */
  TypedReader<T> format(String source);

  /**
   * Sets an option of the source. It replaces what the annotation says, such as {@code root}.
   *
   * @param key the option's name, in any letter case
   * @param value its value
   * @return a new reader
   */
  TypedReader<T> option(String key, String value);

  /**
   * Sets an option of the source.
   *
   * @param key the option's name, in any letter case
   * @param value its value
   * @return a new reader
   */
  default TypedReader<T> option(String key, boolean value) {
    return option(key, String.valueOf(value));
  }

  /**
   * Sets an option of the source.
   *
   * @param key the option's name, in any letter case
   * @param value its value
   * @return a new reader
   */
  default TypedReader<T> option(String key, long value) {
    return option(key, String.valueOf(value));
  }

  /**
   * Sets an option of the source.
   *
   * @param key the option's name, in any letter case
   * @param value its value
   * @return a new reader
   */
  default TypedReader<T> option(String key, double value) {
    return option(key, String.valueOf(value));
  }

  /**
   * Sets several options of the source.
   *
   * @param options their values, by name
   * @return a new reader
   */
  TypedReader<T> options(Map<String, String> options);

  /**
   * Makes the JSON and CSV routes give a row for every record. Whatever did not fit is kept as JSON
   * text in one more column, {@code _rescued}, which is null if all did. The option {@code
   * rescuedColumn} gives that column another name.
   *
   * @return a new reader
   */
  TypedReader<Row> rescuing();

  /**
   * Makes the JSON and CSV routes give a row for every record: its value, or its problem if it is
   * malformed or does not fit. Keys outside the schema are no problem. The whole record is checked,
   * whatever the query selects.
   *
   * <p>The new reader refuses other formats, {@link #rescuing()} and the option {@code mode}.
   *
   * @return a new reader
   */
  default TypedReader<Checked<T>> checked() {
    throw lacking("checked()");
  }

  /**
   * Finds out how JSON or CSV files differ from the schema, in one Spark job that runs now. The
   * format and the options are this reader's, except that {@code mode} has no effect.
   *
   * @param paths files, folders or globs
   * @return the report
   */
  DriftReport drift(String... paths);

  /**
   * The same for text in a Dataset, such as the values of a Kafka topic. Null values are skipped.
   *
   * @param texts in each row JSON or, if this reader's format is {@code csv}, a line; not a stream
   * @return the report, whose examples have a partition and a row in place of a file and a line
   */
  default DriftReport drift(Dataset<String> texts) {
    throw lacking("drift(Dataset)");
  }

  /**
   * Reads in this reader's format.
   *
   * @param paths files, folders or globs; none for a source that its options describe
   * @return the records
   */
  Dataset<T> load(String... paths);

  /**
   * Reads JSON files.
   *
   * @param paths files, folders or globs
   * @return the records
   */
  default Dataset<T> json(String... paths) {
    return format("json").load(paths);
  }

  /**
   * Parses JSON text.
   *
   * @param texts in each row a record or an array of records, as {@code textFile} gives them
   * @return the records
   */
  Dataset<T> json(Dataset<String> texts);

  /**
   * Reads CSV files.
   *
   * @param paths files, folders or globs
   * @return the records
   */
  default Dataset<T> csv(String... paths) {
    return format("csv").load(paths);
  }

  /**
   * Parses CSV text.
   *
   * @param lines the lines of a file, as {@code textFile} gives them
   * @return the records
   */
  Dataset<T> csv(Dataset<String> lines);

  /**
   * Reads Parquet files.
   *
   * @param paths files, folders or globs
   * @return the records
   */
  default Dataset<T> parquet(String... paths) {
    return format("parquet").load(paths);
  }

  /**
   * Reads ORC files.
   *
   * @param paths files, folders or globs
   * @return the records
   */
  default Dataset<T> orc(String... paths) {
    return format("orc").load(paths);
  }

  /**
   * Reads a table or a view of the catalog, under this reader's options. The columns of a Delta
   * Lake or Iceberg change feed, such as {@code _change_type}, follow the schema's.
   *
   * @param name its name, which may be qualified
   * @return the records
   */
  default Dataset<T> table(String name) {
    throw lacking("table(String)");
  }

  /**
   * Reads a database table in one task.
   *
   * @param url the JDBC URL
   * @param table the table, or a query in parentheses
   * @param properties the connection's properties, such as {@code user}
   * @return the records
   */
  Dataset<T> jdbc(String url, String table, Properties properties);

  /**
   * Reads a database table in parallel, by ranges of one column.
   *
   * @param url the JDBC URL
   * @param table the table, or a query in parentheses
   * @param columnName the numeric column to divide by
   * @param lowerBound where the ranges start; lower values go to the first
   * @param upperBound where the ranges end; higher values go to the last
   * @param numPartitions the number of ranges
   * @param properties the connection's properties, such as {@code user}
   * @return the records
   */
  Dataset<T> jdbc(
      String url,
      String table,
      String columnName,
      long lowerBound,
      long upperBound,
      int numPartitions,
      Properties properties);

  /**
   * Reads a database table in parallel, with a task for each predicate.
   *
   * @param url the JDBC URL
   * @param table the table, or a query in parentheses
   * @param predicates conditions in the database's SQL
   * @param properties the connection's properties, such as {@code user}
   * @return the records
   */
  Dataset<T> jdbc(String url, String table, String[] predicates, Properties properties);

  /**
   * Reads the files that arrive in a folder, in this reader's format.
   *
   * @param path the folder, or a glob
   * @return a streaming Dataset
   */
  Dataset<T> stream(String path);

  /**
   * Parses a column under this reader's options.
   *
   * @param json JSON text or its bytes, such as a Kafka value
   * @return a struct column, which is null where {@code json} is
   */
  Column fromJson(Column json);

  /** For the methods that came after the first release, so that older classes still compile. */
  private UnsupportedOperationException lacking(String method) {
    return new UnsupportedOperationException(
        getClass().getName() + " does not implement " + method);
  }
}

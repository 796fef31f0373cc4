package dev.jsonsample.benchmarks;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;

/** The benchmark's queries on embedded DuckDB. A <i>scan</i> is what follows {@code FROM}. */
final class DuckDb implements AutoCloseable {
  private final Connection connection;

  DuckDb(int threads) throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("threads", String.valueOf(threads));
    connection = DriverManager.getConnection("jdbc:duckdb:", settings);
  }

  static String countRows(String scan) {
    return "SELECT count(*) AS %s FROM %s".formatted(identifier(Facts.ROWS), scan);
  }

  static String countDistinct(String scan, Leaf leaf) {
    return "SELECT count(*) AS %s FROM (SELECT DISTINCT %s FROM %s)"
        .formatted(identifier(Facts.DISTINCT_VALUES), path(leaf), scan);
  }

  /**
   * DuckDB has no sink that discards rows. Counting each column is the least work that makes it
   * convert every value, at any depth, as {@code DuckDbTest} shows.
   */
  static String readEveryField(String scan) {
    // In the alias, \0 stands for each column's name.
    return "SELECT count(*) AS %s, count(COLUMNS('.+')) AS %s FROM %s"
        .formatted(identifier(Facts.ROWS), identifier(Facts.values("\\0")), scan);
  }

  static String where(String scan, Leaf leaf, String value) {
    return "%s WHERE %s = %s".formatted(scan, path(leaf), literal(value));
  }

  /** Detects the schema from all of the records, and counts its columns. It reads no rows. */
  static String detectFromAll(Format format, Path file) {
    return "SELECT count(*) AS %s FROM (DESCRIBE FROM read_%s(%s, sample_size = -1))"
        .formatted(identifier(Facts.COLUMNS), format, literal(file.toString()));
  }

  /** A scan that detects the schema. */
  static String scan(Format format, Path file) {
    return "read_%s(%s) AS records".formatted(format, literal(file.toString()));
  }

  static String scan(Format format, Path file, StructType schema) {
    String columns =
        Arrays.stream(schema.fields())
            .map(field -> identifier(field.name()) + ": " + literal(sqlType(field.dataType())))
            .collect(joining(", "));
    String layout =
        format == Format.JSON
            ? "format = 'newline_delimited'"
            : "header = true, auto_detect = false";
    return "read_%s(%s, %s, columns = {%s}) AS records"
        .formatted(format, literal(file.toString()), layout, columns);
  }

  String version() throws SQLException {
    return connection.getMetaData().getDatabaseProductVersion();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  /** Runs a query that gives one row of counts. */
  Map<String, Long> facts(String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      row.next();
      Map<String, Long> facts = new HashMap<>();
      for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
        facts.put(row.getMetaData().getColumnLabel(i), row.getLong(i));
      }
      return facts;
    }
  }

  private static String path(Leaf leaf) {
    return leaf.keys().stream().map(DuckDb::identifier).collect(joining(".", "records.", ""));
  }

  private static String sqlType(DataType type) {
    if (type instanceof StructType struct) {
      return Arrays.stream(struct.fields())
          .map(field -> identifier(field.name()) + " " + sqlType(field.dataType()))
          .collect(joining(", ", "STRUCT(", ")"));
    }
    if (type instanceof ArrayType array) {
      return sqlType(array.elementType()) + "[]";
    }
    if (type instanceof MapType map) {
      return "MAP(STRING, " + sqlType(map.valueType()) + ")";
    }
    return type.sql().replace("TIMESTAMP_NTZ", "TIMESTAMP");
  }

  private static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}

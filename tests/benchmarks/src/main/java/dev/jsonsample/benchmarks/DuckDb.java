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

/** The benchmark's queries on embedded DuckDB, which is given the schema as Spark is. */
final class DuckDb implements AutoCloseable {
  private final Connection connection;

  DuckDb(int threads) throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("threads", String.valueOf(threads));
    connection = DriverManager.getConnection("jdbc:duckdb:", settings);
  }

  Map<String, Long> countDistinct(Path file, StructType schema, Leaf leaf) throws SQLException {
    String path = leaf.keys().stream().map(DuckDb::identifier).collect(joining("."));
    return facts(
        "SELECT count(*) AS %s FROM (SELECT DISTINCT records.%s FROM %s)"
            .formatted(identifier(Facts.DISTINCT_VALUES), path, scan(file, schema)));
  }

  /**
   * DuckDB has no sink that discards rows. Counting each column is the least work that makes it
   * convert every value, at any depth, as {@code DuckDbTest} shows.
   */
  Map<String, Long> readEveryField(Path file, StructType schema) throws SQLException {
    String counts =
        Arrays.stream(schema.fieldNames())
            .map(key -> "count(%s) AS %s".formatted(identifier(key), identifier(Facts.values(key))))
            .collect(joining(", "));
    return facts(
        "SELECT count(*) AS %s, %s FROM %s"
            .formatted(identifier(Facts.ROWS), counts, scan(file, schema)));
  }

  String version() throws SQLException {
    return connection.getMetaData().getDatabaseProductVersion();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private Map<String, Long> facts(String query) throws SQLException {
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

  private static String scan(Path file, StructType schema) {
    String columns =
        Arrays.stream(schema.fields())
            .map(field -> identifier(field.name()) + ": " + literal(sqlType(field.dataType())))
            .collect(joining(", "));
    return "read_json(%s, format = 'newline_delimited', columns = {%s}) AS records"
        .formatted(literal(file.toString()), columns);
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
    return type.sql();
  }

  private static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}

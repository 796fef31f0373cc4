package dev.jsonsample.csv;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.source.csv.CsvSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.io.TempDir;

/** A folder of CSV files for each test, and short ways to read it. */
abstract class CsvFolder {
  static final String FORMAT = CsvSource.class.getName();

  @TempDir Path folder;

  String write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  String write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes).toString();
  }

  static DataFrameReader reader(String ddl) {
    return spark().read().format(FORMAT).schema(ddl);
  }

  /** Each row as its values, joined by bars. */
  static List<String> rows(Dataset<Row> data) {
    return data.collectAsList().stream().map(row -> row.mkString("|")).collect(Collectors.toList());
  }

  /** The message of the bad record that ends the read. */
  static String failureOf(Dataset<?> data) {
    Throwable cause = catchThrowable(data::collectAsList);
    while (cause != null && cause.getCause() != null) {
      cause = cause.getCause();
    }
    assertThat(cause).isInstanceOf(BadRecordException.class);
    return cause.getMessage();
  }
}

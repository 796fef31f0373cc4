package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.execution.FormattedMode$;

/** Makes the tests' inputs, and shows their plans. */
final class Rows {
  private Rows() {}

  /** Writes the result of a query to a new folder, and returns that. */
  static String store(Path parent, String format, String query) throws IOException {
    String folder = Files.createTempDirectory(parent, format).toString();
    spark().sql(query).write().mode("overwrite").format(format).save(folder);
    return folder;
  }

  static String write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  static Dataset<String> lines(String... lines) {
    return spark().createDataset(List.of(lines), Encoders.STRING());
  }

  static String planOf(Dataset<?> query) {
    return query.queryExecution().explainString(FormattedMode$.MODULE$);
  }
}

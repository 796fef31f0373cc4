package shop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.BadRecordException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** One run of the program: its session, its folders, and the results so far. */
final class Run {
  final SparkSession spark;
  final Path program;
  final Path stored;
  final Path work;
  private final Map<String, String> results = new LinkedHashMap<>();
  private int files;

  Run(SparkSession spark, Path release, Path work) {
    this.spark = spark;
    this.program = release.resolve("program");
    this.stored = release.resolve("stored");
    this.work = work;
  }

  Map<String, String> results() {
    return results;
  }

  void value(String name, Object value) {
    if (results.put(name, String.valueOf(value).replace("\n", "\\n")) != null) {
      throw new IllegalArgumentException("Two results are called " + name);
    }
  }

  /** Sorted, since the order of rows is no promise. */
  void rows(String name, Dataset<?> rows) {
    List<?> collected = rows.collectAsList();
    value(name, collected.stream().map(String::valueOf).sorted().collect(toList()));
  }

  /** Only the class of the first cause is a result: a message may be reworded. */
  void failure(String name, Runnable action) {
    try {
      action.run();
      value(name, "does not fail");
    } catch (Exception | AssertionError e) {
      Throwable cause = e;
      while (cause.getCause() != null && !(cause instanceof BadRecordException)) {
        cause = cause.getCause();
      }
      value(name, "fails with " + cause.getClass().getName());
    }
  }

  /** The path of a new file with this text. */
  String file(String text) throws IOException {
    return file(text, UTF_8);
  }

  String file(String text, Charset charset) throws IOException {
    return Files.writeString(work.resolve("file" + files++), text, charset).toString();
  }

  /** Writes a file at a path below the working folder. */
  Path fileAt(String path, String text) throws IOException {
    Path file = work.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}

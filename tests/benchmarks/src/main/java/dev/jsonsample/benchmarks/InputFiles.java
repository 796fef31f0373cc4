package dev.jsonsample.benchmarks;

import static java.util.function.Predicate.not;
import static org.apache.spark.sql.functions.translate;

import com.example.demo.EventGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;

/** Writes the records to be read, and the other forms of them that some scenarios need. */
final class InputFiles {
  private final Path records;

  InputFiles(Path folder, Settings settings) throws IOException {
    records = folder.resolve("records.jsonl");
    long bytes = settings.megabytes() * 1_000_000;
    if (settings.input().isPresent()) {
      repeat(settings.input().get(), bytes);
    } else {
      new EventGenerator().write(records, bytes, percent -> {});
    }
  }

  Path records() {
    return records;
  }

  Path gzipped() throws IOException {
    Path file = records.resolveSibling("records.jsonl.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file), 1 << 16)) {
      Files.copy(records, out);
    }
    return file;
  }

  /** Each line lacks its last character, so a reader finds the damage as late as it can. */
  Path damaged() throws IOException {
    return rewrite(
        "damaged.jsonl", lines -> lines.map(line -> line.substring(0, line.length() - 1)));
  }

  Path firstTenth() throws IOException {
    try (Stream<String> all = Files.lines(records)) {
      long tenth = Math.max(1, all.count() / 10);
      return rewrite("tenth.jsonl", lines -> lines.limit(tenth));
    }
  }

  /** A column for each leaf, without line breaks, which would keep Spark from splitting it. */
  Path csv(Dataset<?> data) throws IOException {
    Column[] cells =
        Leaf.allOf(data.schema()).stream()
            .map(
                leaf -> translate(leaf.column().cast("string"), "\r\n", "  ").as(leaf.dottedPath()))
            .toArray(Column[]::new);
    Path parts = records.resolveSibling("csv-parts");
    data.select(cells)
        .coalesce(1)
        .write()
        .option("header", true)
        .option("escape", "\"")
        .option("emptyValue", "")
        .csv(parts.toString());
    try (DirectoryStream<Path> written = Files.newDirectoryStream(parts, "part-*.csv")) {
      return Files.move(written.iterator().next(), records.resolveSibling("records.csv"));
    }
  }

  private void repeat(Path input, long bytes) throws IOException {
    Files.createFile(records);
    while (Files.size(records) < bytes) {
      try (Stream<String> lines = Files.lines(input)) {
        append(records, lines.filter(not(String::isBlank)));
      }
      if (Files.size(records) == 0) {
        throw new IllegalArgumentException(input + " holds no record");
      }
    }
  }

  private Path rewrite(String name, UnaryOperator<Stream<String>> change) throws IOException {
    try (Stream<String> lines = Files.lines(records)) {
      return append(records.resolveSibling(name), change.apply(lines));
    }
  }

  @SuppressWarnings("StreamToIterable") // Files.write iterates once.
  private static Path append(Path file, Stream<String> lines) throws IOException {
    Iterable<String> once = lines::iterator;
    return Files.write(file, once, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }
}

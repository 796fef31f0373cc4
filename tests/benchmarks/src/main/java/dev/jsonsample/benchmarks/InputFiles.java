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
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;

/**
 * The records to be read, and the other forms of them that some scenarios need.
 *
 * @param folder where those forms are written
 * @param sample a file that has each of the records at least once
 */
record InputFiles(Path folder, Path sample, Path records) {
  private static final int SMALL_FILE_BYTES = 100_000;
  private static final int RECORDS_IN_EACH_OF_MANY = 10;

  /** Wraps a stream in one that compresses. */
  interface Compressor {
    OutputStream around(OutputStream file) throws IOException;
  }

  static InputFiles madeUp(Path folder, long bytes) throws IOException {
    Path records = Files.createDirectories(folder).resolve("events.jsonl");
    new EventGenerator().write(records, bytes, percent -> {});
    return new InputFiles(folder, records, records);
  }

  /** Reads the input where it is if it is large enough, and else repeats it under one header. */
  static InputFiles of(Path folder, Path input, long bytes) throws IOException {
    InputFiles given = new InputFiles(Files.createDirectories(folder), input, input);
    if (Files.size(input) >= bytes) {
      return given;
    }
    Path body = given.named("body");
    try (Stream<String> lines = given.recordLines()) {
      write(body, lines);
    }
    if (Files.size(body) == 0) {
      throw new IllegalArgumentException(input + " holds no record");
    }
    Path repeated = Files.write(given.named("records"), given.header());
    try (OutputStream out = Files.newOutputStream(repeated, StandardOpenOption.APPEND)) {
      for (long written = 0; written < bytes; ) {
        written += Files.copy(body, out);
      }
    }
    return new InputFiles(folder, input, repeated);
  }

  Format format() {
    return Format.of(records);
  }

  /** A place for a file in the same format. */
  Path named(String name) {
    return folder.resolve(name + format().extension);
  }

  Path compressed(String extension, Compressor compressor) throws IOException {
    Path file = Path.of(named("records") + extension);
    try (OutputStream out = compressor.around(Files.newOutputStream(file))) {
      Files.copy(records, out);
    }
    return file;
  }

  Path small() throws IOException {
    return head("small", SMALL_FILE_BYTES);
  }

  /** The first records, up to about so many bytes. */
  Path head(String name, long bytes) throws IOException {
    AtomicLong left = new AtomicLong(bytes);
    try (Stream<String> lines = recordLines()) {
      return writeRecords(
          named(name), lines.takeWhile(line -> left.getAndAdd(-line.length() - 1) > 0));
    }
  }

  Path rewrite(String name, UnaryOperator<String> changeOfLine) throws IOException {
    try (Stream<String> lines = recordLines()) {
      return writeRecords(named(name), lines.map(changeOfLine));
    }
  }

  /** Each file has the first few records. */
  Path folderOfSmallFiles(int count) throws IOException {
    Path one;
    try (Stream<String> lines = recordLines()) {
      one = writeRecords(named("one-of-many"), lines.limit(RECORDS_IN_EACH_OF_MANY));
    }
    Path many = Files.createDirectories(folder.resolve("many"));
    for (int i = 0; i < count; i++) {
      Files.copy(one, many.resolve(i + format().extension));
    }
    return many;
  }

  /** A column for each leaf, without line breaks, which would keep Spark from splitting it. */
  InputFiles csv(Dataset<?> data) throws IOException {
    Column[] cells =
        Leaf.allOf(data.schema()).stream()
            .map(
                leaf -> translate(leaf.column().cast("string"), "\r\n", "  ").as(leaf.dottedPath()))
            .toArray(Column[]::new);
    Path parts = folder.resolve("csv-parts");
    data.select(cells)
        .coalesce(1)
        .write()
        .option("header", true)
        .option("escape", "\"")
        .option("emptyValue", "")
        .csv(parts.toString());
    try (DirectoryStream<Path> written = Files.newDirectoryStream(parts, "part-*.csv")) {
      Path file = Files.move(written.iterator().next(), folder.resolve("records.csv"));
      return new InputFiles(folder, file, file);
    }
  }

  private List<String> header() throws IOException {
    try (Stream<String> lines = Files.lines(records)) {
      return lines.limit(format().headerLines).toList();
    }
  }

  @SuppressWarnings("StreamResourceLeak") // The caller closes it.
  private Stream<String> recordLines() throws IOException {
    return Files.lines(records).skip(format().headerLines).filter(not(String::isBlank));
  }

  private Path writeRecords(Path file, Stream<String> lines) throws IOException {
    return write(file, Stream.concat(header().stream(), lines));
  }

  @SuppressWarnings("StreamToIterable") // Files.write iterates once.
  private static Path write(Path file, Stream<String> lines) throws IOException {
    Iterable<String> once = lines::iterator;
    return Files.write(file, once);
  }
}

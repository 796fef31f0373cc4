package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.source.json.JsonSource;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.paths.SparkPath;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonGenerator;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.json.JsonFileFormat;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.collection.Iterator;

/** Calls a file format as Spark's scan does, but with no job, so that a test can afford many. */
final class Scan {
  private final StructType schema;
  private final Map<String, String> options = new HashMap<>();
  private FileFormat format = new JsonSource();
  private StructType columns;
  private List<Filter> filters = List.of();
  private long splitBytes = Long.MAX_VALUE;

  Scan(StructType schema) {
    this.schema = schema;
    this.columns = schema;
  }

  Scan(String ddl) {
    this(StructType.fromDDL(ddl));
  }

  Scan format(FileFormat format) {
    this.format = format;
    return this;
  }

  Scan option(String name, String value) {
    options.put(name, value);
    return this;
  }

  Scan select(StructType columns, List<Filter> filters) {
    this.columns = columns;
    this.filters = filters;
    return this;
  }

  Scan splitEvery(long bytes) {
    splitBytes = bytes;
    return this;
  }

  /** Our rows of a file with this text, in which single quotes stand for double ones. */
  List<String> json(String text) {
    return json(text.replace('\'', '"').getBytes(UTF_8));
  }

  List<String> json(byte[] content) {
    return show(ours(fileOf(content)));
  }

  /** The rows as JSON, with single quotes for double ones. */
  private List<String> show(List<UnsafeRow> rows) {
    StringWriter lines = new StringWriter();
    JSONOptions withNulls =
        new JSONOptions(Scala.map(Map.of("ignoreNullFields", "false")), "UTC", "");
    JacksonGenerator json = new JacksonGenerator(columns, lines, withNulls);
    for (UnsafeRow row : rows) {
      json.write(row);
      json.writeLineEnding();
    }
    json.close();
    return lines.toString().replace('"', '\'').lines().collect(toList());
  }

  List<UnsafeRow> ours(Path file) {
    return rows(format, file, splitBytes);
  }

  List<UnsafeRow> sparks(Path file) {
    return rows(new JsonFileFormat(), file, Long.MAX_VALUE);
  }

  static Path fileOf(byte[] content) {
    try {
      Path folder = Files.createDirectories(LocalSpark.FOLDER.resolve("scans"));
      return Files.write(folder.resolve("data.json"), content).toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<UnsafeRow> rows(FileFormat format, Path file, long splitBytes) {
    @SuppressWarnings("unchecked")
    Function1<PartitionedFile, Iterator<InternalRow>> reader =
        (Function1<PartitionedFile, Iterator<InternalRow>>)
            SparkInternals.call(
                format,
                "buildReaderWithPartitionValues",
                spark(),
                schema,
                new StructType(),
                columns,
                Scala.list(filters),
                Scala.map(options),
                new Configuration(false));
    long size = file.toFile().length();
    List<UnsafeRow> rows = new ArrayList<>();
    for (long start = 0; start < size; start += splitBytes) {
      Iterator<InternalRow> split =
          reader.apply(
              new PartitionedFile(
                  InternalRow.empty(),
                  SparkPath.fromUri(file.toUri()),
                  start,
                  Math.min(splitBytes, size - start),
                  new String[0],
                  0,
                  size,
                  Scala.map(Map.of())));
      while (split.hasNext()) {
        rows.add(((UnsafeRow) split.next()).copy());
      }
    }
    return rows;
  }
}

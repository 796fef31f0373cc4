package dev.jsonsample.schema;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Public files give one schema to javac, to the option {@code sample} and to inference. Core's
 * {@code DataProfileTest} takes the many small ones singly too, with no Spark job for each.
 */
@Tag("javac")
class SameSchemaTest extends SchemaFolder {
  @Test
  void everyPublicFileGivesOneSchemaOnEachRoute() throws IOException {
    Path corpus = SharedData.resolve("corpus");
    List<Path> inputs = new ArrayList<>(SharedData.filesIn("corpus/json"));
    inputs.addAll(SharedData.filesIn("corpus/csv"));
    inputs.addAll(SharedData.filesIn("corpus/webhooks/examples"));
    List<String> annotations = new ArrayList<>();
    for (Path input : inputs) {
      annotations.add(annotationOf(input, corpus));
    }
    List<CompiledSample> compiled = CompiledSample.allOf(annotations, corpus);

    for (int i = 0; i < inputs.size(); i++) {
      Path input = inputs.get(i);
      String path = input.toString();
      StructType expected = compiled.get(i).read(input).schema();
      assertThat(readerOf(input).option("sample", path).load(path).schema())
          .as("the sample %s", path)
          .isEqualTo(expected);
      assertThat(readerOf(input).load(path).schema()).as("the data %s", path).isEqualTo(expected);
    }
  }

  private static String annotationOf(Path input, Path corpus) throws IOException {
    try (Stream<Path> files = Files.walk(input)) {
      String samples =
          files
              .filter(Files::isRegularFile)
              .map(file -> '"' + corpus.relativize(file).toString() + '"')
              .collect(joining(", ", "value = {", "}, inferTemporal = true"));
      return isCsv(input)
          ? String.format(
              "@CsvSample(%s, encoding = \"%s\")", samples, SharedData.encodingOf(input))
          : String.format("@JsonSample(%s)", samples);
    }
  }

  private static DataFrameReader readerOf(Path input) {
    DataFrameReader reader =
        isCsv(input) ? csv().option("encoding", SharedData.encodingOf(input)) : json();
    return reader.option("inferTemporal", true);
  }

  private static boolean isCsv(Path input) {
    return input.getParent().endsWith("csv");
  }
}

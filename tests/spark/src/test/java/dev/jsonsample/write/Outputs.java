package dev.jsonsample.write;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;

/** Looks at the folders that writes leave. */
final class Outputs {
  private Outputs() {}

  /** The files below a folder that a read would list, by name. */
  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !("/" + folder.relativize(file)).matches(".*/[_.].*"))
          .sorted()
          .collect(toList());
    }
  }

  static String textIn(Path folder) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : filesIn(folder)) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }

  static Dataset<String> lines(String... lines) {
    return spark().createDataset(Arrays.asList(lines), Encoders.STRING());
  }
}

package dev.jsonsample.testing;

import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Public test data that lives outside the repository, in the folder that a property names. */
public final class SharedData {
  private static final String PROPERTY = "jsonsample.testData";

  private static final Map<String, String> ENCODINGS =
      Map.of(
          "cp932.csv", "windows-31j",
          "gdp.csv", "windows-1252",
          "hotels-latin1.csv", "ISO-8859-1",
          "utf16.csv", "UTF-16");

  private SharedData() {}

  /** The character set of one of the CSV files. */
  public static String encodingOf(Path file) {
    return ENCODINGS.getOrDefault(file.getFileName().toString(), "UTF-8");
  }

  /** A file or folder of that data. Skips the calling test if the property is not set. */
  public static Path resolve(String relativePath) {
    String folder = System.getProperty(PROPERTY, "");
    assumeTrue(!folder.isEmpty(), "-D" + PROPERTY + " is not set");
    return Path.of(folder, relativePath);
  }

  /** The files in a folder of that data, by name. */
  public static List<Path> filesIn(String relativePath) throws IOException {
    try (Stream<Path> files = Files.list(resolve(relativePath))) {
      return files.sorted().collect(toList());
    }
  }
}

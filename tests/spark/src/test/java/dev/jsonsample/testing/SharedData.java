package dev.jsonsample.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Public test data that lives outside the repository, in the folder that a property names. */
public final class SharedData {
  private static final String PROPERTY = "jsonsample.testData";

  private SharedData() {}

  /** A file or folder of that data. Skips the calling test if the property is not set. */
  public static Path resolve(String relativePath) {
    String folder = System.getProperty(PROPERTY, "");
    assumeTrue(!folder.isEmpty(), "-D" + PROPERTY + " is not set");
    return Path.of(folder, relativePath);
  }
}

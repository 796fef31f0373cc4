package dev.jsonsample.compatibility;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folder of one release. Its {@code program} is a user's program with its samples and data, and
 * {@code stored} is what that release made from it.
 */
final class Release {
  /** Stands for the folder of the run in stored text, where Spark and drift write whole paths. */
  static final String FOLDER = "/FOLDER";

  private final Path folder;

  Release(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
  }

  /** Every release. The copies in the class folder may still hold files of an earlier recording. */
  static List<Release> all() throws IOException {
    Path releases = Path.of("src/test/resources/releases");
    try (Stream<Path> folders = Files.list(releases)) {
      return folders.sorted().map(Release::new).collect(toList());
    }
  }

  static List<Path> filesBelow(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().collect(toList());
    }
  }

  /** Copies what Spark wrote. The log of a file stream holds paths, which must move with it. */
  static void copySparkFiles(Path from, Path to, String oldFolder, String newFolder)
      throws IOException {
    for (Path file : filesBelow(from)) {
      String name = file.getFileName().toString();
      // Hadoop's checksums would not match an edited log, and Spark needs neither kind of file.
      if (name.endsWith(".crc") || name.equals("_SUCCESS")) {
        continue;
      }
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.getParent());
      // ISO-8859-1 takes every byte to a character and back, so binary files pass unchanged.
      String bytes = Files.readString(file, ISO_8859_1);
      Files.writeString(copy, bytes.replace(oldFolder, newFolder), ISO_8859_1);
    }
  }

  /** A folder as it stands in a {@code file:} URI, with no slash at its end. */
  static String uriPathOf(Path folder) {
    return folder.toUri().getRawPath().replaceFirst("/$", "");
  }

  Path folder() {
    return folder;
  }

  Path program() {
    return folder.resolve("program");
  }

  Path stored(String name) {
    return folder.resolve("stored").resolve(name);
  }

  /** A package name for one build of the program, so that several builds can share a JVM. */
  String packageFor(String build) {
    return build + "_" + toString().replaceAll("\\W", "_");
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}

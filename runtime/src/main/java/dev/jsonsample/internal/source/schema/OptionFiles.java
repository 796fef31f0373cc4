package dev.jsonsample.internal.source.schema;

import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.read.HiddenFiles;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.files.Codecs;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The files that an option names, on any Hadoop file system: one file, a folder's or a glob's. */
final class OptionFiles {
  private final FileSystem fileSystem;
  private final Codecs codecs;
  private final SortedMap<String, Resource> found = new TreeMap<>();

  private OptionFiles(FileSystem fileSystem, Configuration hadoop) {
    this.fileSystem = fileSystem;
    this.codecs = new Codecs(hadoop);
  }

  /**
   * One file or more, by their full names.
   *
   * @throws IllegalArgumentException with a message for the user, if there is none
   */
  static SortedMap<String, Resource> find(Options options, String option, Configuration hadoop) {
    Path path = options.parse(option, "a path", OptionFiles::toPath).orElseThrow();
    try {
      OptionFiles files = new OptionFiles(path.getFileSystem(hadoop), hadoop);
      files.addMatches(path);
      if (files.found.isEmpty()) {
        throw new IllegalArgumentException(
            String.format(
                "The option `%s` names no file: the driver found none at %s.",
                option, files.fileSystem.makeQualified(path)));
      }
      return files.found;
    } catch (IOException e) {
      throw new IllegalArgumentException(
          String.format("The option `%s` names %s, which cannot be read: %s", option, path, e), e);
    }
  }

  /** A glob may start with a brace too, but has no quotes. */
  private static Path toPath(String text) {
    if (text.matches("(?s)\\s*[\\[{][\\s\\[{]*\".*")) {
      throw new IllegalArgumentException("it is JSON");
    }
    return new Path(text);
  }

  private void addMatches(Path path) throws IOException {
    FileStatus[] matches;
    try { // A name such as `orders[1].json` means that file, if there is one.
      matches = new FileStatus[] {fileSystem.getFileStatus(path)};
    } catch (FileNotFoundException absent) {
      matches = fileSystem.globStatus(path, OptionFiles::isVisible);
    }
    if (matches != null) {
      addAll(matches);
    }
  }

  private void addAll(FileStatus[] entries) throws IOException {
    for (FileStatus entry : entries) {
      Path path = entry.getPath();
      if (entry.isDirectory()) {
        addAll(fileSystem.listStatus(path, OptionFiles::isVisible));
      } else if (path.getName().endsWith(".gz")) {
        found.put(path.toString(), () -> fileSystem.open(path)); // Core unzips these itself.
      } else {
        found.put(path.toString(), () -> codecs.open(path, 0));
      }
    }
  }

  private static boolean isVisible(Path path) {
    return !HiddenFiles.isHidden(path.getName());
  }
}

package dev.jsonsample.processor.internal.apt;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/** Finds a sample or baseline file at compile time. Each build tool puts resources elsewhere. */
public final class ResourceLocator implements Resources {
  /** The processor option that lists folders to search first. */
  public static final String FOLDERS_OPTION = "jsonsample.sampleDirs";

  private static final Pattern FOLDER_SEPARATOR = Pattern.compile("[," + File.pathSeparator + "]");

  private static final List<StandardLocation> LOCATIONS =
      List.of(
          StandardLocation.CLASS_OUTPUT, StandardLocation.CLASS_PATH, StandardLocation.SOURCE_PATH);

  /** javac looks up only names that are normalized URI paths with nothing to escape. */
  private static final Pattern NOT_A_PLAIN_URI =
      Pattern.compile("[\\s\"#%<>?\\[\\\\\\]^`{|}]|(^|/)\\.\\.?/");

  private final Filer filer;
  private final List<String> folders;

  /** The folders are separated by commas or as in a class path. */
  public ResourceLocator(Filer filer, String folders) {
    this.filer = filer;
    this.folders =
        FOLDER_SEPARATOR
            .splitAsStream(folders)
            .map(String::strip)
            .filter(folder -> !folder.isEmpty())
            .toList();
  }

  @Override
  public Optional<Resource> find(String path) {
    String name = relative(path);
    List<Resource> candidates = new ArrayList<>();
    for (String folder : folders) {
      candidates.add(() -> Files.newInputStream(Path.of(folder, name)));
    }
    if (compilersTake(name)) {
      for (StandardLocation location : LOCATIONS) {
        candidates.add(() -> filer.getResource(location, "", name).openInputStream());
      }
    }
    return candidates.stream().filter(ResourceLocator::exists).findFirst();
  }

  @Override
  public String placesSearched(String path) {
    String named = folders.stream().map(folder -> "the folder " + folder + ", ").collect(joining());
    return named
        + (compilersTake(relative(path))
            ? "the class output (CLASS_OUTPUT), the class path (CLASS_PATH) and the source path (SOURCE_PATH)"
            : "none of the compiler's places, as it looks up no name that has a space, \"..\", a backslash or the like");
  }

  /** People start a path as they would for {@code Class.getResource}, which compilers reject. */
  private static String relative(String path) {
    return path.replaceFirst("^\\.?/", "");
  }

  private static boolean compilersTake(String name) {
    return !NOT_A_PLAIN_URI.matcher(name).find();
  }

  /** A compiler may hand out a file that is not there, and each reports a miss in its own way. */
  private static boolean exists(Resource candidate) {
    try {
      candidate.open().close();
      return true;
    } catch (IOException | IllegalArgumentException missing) {
      return false;
    }
  }
}

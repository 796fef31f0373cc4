package dev.jsonsample.internal.typed;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Finds sample files that have changed since code was generated from them. It prefers source
 * folders to the class path, where a sample is either absent, being kept out of the jar, or as old
 * as the code.
 */
public final class StaleSamples {
  private static final List<Path> RESOURCE_FOLDERS =
      List.of(Path.of("src", "main", "resources"), Path.of("src", "test", "resources"));

  private final Class<?> pojo;
  private final List<Path> folders;

  /** With no folders, it looks in those where Maven and Gradle keep resources. */
  public StaleSamples(Class<?> pojo, List<Path> folders) {
    this.pojo = pojo;
    this.folders = folders.isEmpty() ? RESOURCE_FOLDERS : folders;
  }

  /** Throws an {@link AssertionError} that lists each sample which is changed or missing. */
  public void assertNone(Map<String, String> digestsByResource) {
    List<String> faults = new ArrayList<>();
    digestsByResource.forEach(
        (resource, digest) -> {
          List<String> current = digestsOfCopies(resource);
          if (current.isEmpty()) {
            faults.add(
                String.format(
                    "%s is neither in %s nor on the class path. Pass the folder that holds it.",
                    resource, folders.stream().map(Path::toAbsolutePath).collect(toList())));
          } else if (!current.contains(digest)) {
            faults.add(resource + " has changed since then. Rebuild the project from clean.");
          }
        });
    if (!faults.isEmpty()) {
      throw new AssertionError(
          pojo.getName() + " was generated from a sample, but " + String.join("\nAnd ", faults));
    }
  }

  /** Main and test resources may each have a sample of this name. */
  private List<String> digestsOfCopies(String resource) {
    List<String> digests = new ArrayList<>();
    try {
      for (Path folder : folders) {
        if (Files.isRegularFile(folder.resolve(resource))) {
          digests.add(sha256(Files.newInputStream(folder.resolve(resource))));
        }
      }
      InputStream onClassPath = digests.isEmpty() ? pojo.getResourceAsStream("/" + resource) : null;
      if (onClassPath != null) {
        digests.add(sha256(onClassPath));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the sample " + resource, e);
    }
    return digests;
  }

  private static String sha256(InputStream sample) throws IOException {
    try (sample) {
      return DigestUtils.sha256Hex(sample);
    }
  }
}

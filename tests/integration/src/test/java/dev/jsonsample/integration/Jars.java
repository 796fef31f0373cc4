package dev.jsonsample.integration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Looks into jars. */
final class Jars {
  private Jars() {}

  static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  /** An entry's bytes as characters, in which ASCII text can be found even in a class file. */
  static String text(Path jar, String entry) throws IOException {
    assertThat(entries(jar)).contains(entry);
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(entry)).readAllBytes(), ISO_8859_1);
    }
  }
}

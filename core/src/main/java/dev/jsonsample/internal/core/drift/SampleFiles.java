package dev.jsonsample.internal.core.drift;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Stores a written sample as the compiler will read it. */
public final class SampleFiles {
  private SampleFiles() {}

  /** Makes the file's folders, and zips it if its name ends in {@code .gz}. */
  public static void write(byte[] content, Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (OutputStream stored = Files.newOutputStream(file);
        OutputStream out =
            file.toString().endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
      out.write(content);
    }
  }
}

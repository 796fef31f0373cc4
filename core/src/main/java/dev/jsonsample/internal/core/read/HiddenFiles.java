package dev.jsonsample.internal.core.read;

/** Spark's rule for the files and folders that a listing leaves out. */
public final class HiddenFiles {
  private HiddenFiles() {}

  /**
   * Markers such as {@code _SUCCESS}, checksums and unfinished copies are no data. A name with an
   * equals sign, such as {@code _day=1}, is a partition.
   */
  public static boolean isHidden(String name) {
    return (name.startsWith("_") && !name.contains("="))
        || name.startsWith(".")
        || name.endsWith("._COPYING_");
  }
}

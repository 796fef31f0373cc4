package dev.jsonsample;

import java.nio.file.Path;
import java.util.List;

/**
 * How JSON or CSV data differs from a generated schema, as {@link TypedReader#drift} found it. A
 * report is immutable, and usable after Spark has stopped.
 *
 * <p>Do not implement this interface: later versions add methods to it.
 */
public interface DriftReport {
  /**
   * Whether the schema covers the data. Fields that the data never has do not count against that.
   *
   * @return false if a field is new, a value does not fit, a required field is missing, a record is
   *     malformed, a field that the samples showed only as null turns out not to be text, or one
   *     that they showed only as text holds an object or an array
   */
  boolean isClean();

  /**
   * What the check found, in the order of the report.
   *
   * @return an immutable list
   */
  List<DriftFinding> findings();

  /**
   * The whole report, for monitoring. Its {@code version} is 1 for as long as members are only
   * added.
   *
   * @return a JSON object, on one line
   */
  String toJson();

  /**
   * Writes a few small records that show the new fields and the misfits of unhinted fields. Add the
   * file to the annotation's {@code value}, and the next build's schema covers them.
   *
   * <p><b>The file holds real values.</b> Read it before you commit it.
   *
   * @param file where to write; it is replaced if it exists, and zipped if its name ends in {@code
   *     .gz}
   * @throws java.io.UncheckedIOException if the file cannot be written
   * @throws IllegalStateException if the data is JSON and the samples are CSV, or the reverse
   */
  void writeSample(Path file);

  /**
   * The report for a person to read. Its layout may change between versions.
   *
   * @return a table of the findings, and what to do about them
   */
  @Override
  String toString();
}

package dev.jsonsample.internal.core.write;

/** Lays out the records of one file. */
public interface FileEncoder {
  /** Appends what comes before the first record, such as a header. */
  void begin(OutputBuffer out);

  /**
   * Appends a record, and what sets it apart from the others.
   *
   * @throws WriteException if it would not read back as the same values
   */
  void encode(IndexedValues record, OutputBuffer out);

  /** Appends what comes after the last record. */
  void end(OutputBuffer out);
}

package dev.jsonsample.internal.core.write;

import java.nio.charset.Charset;

/** Lays out the records of one file. */
public interface FileEncoder {
  /** The file's encoding. What is appended is UTF-8 all the same. */
  Charset charset();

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

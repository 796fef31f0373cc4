package dev.jsonsample.internal.core.write;

/** Writes the values at one path of a schema. It keeps no state, so threads may share it. */
public interface ValueEncoder {
  /**
   * Appends a value that is not null.
   *
   * @throws WriteException if its text would not read back as the same value
   */
  void encode(IndexedValues values, int index, OutputBuffer out);
}

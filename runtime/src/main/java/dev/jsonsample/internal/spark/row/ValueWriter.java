package dev.jsonsample.internal.spark.row;

/**
 * Writes a scalar from the tape in the layout of an {@code UnsafeRow}. Subclasses write containers.
 */
class ValueWriter {
  /** Where a struct keeps a value. */
  enum Storage {
    /** The word on the tape is the slot. */
    IN_SLOT,
    /** The bytes of a span are appended. */
    BYTES,
    /** The same, in room that is kept even for a null. */
    WIDE_DECIMAL,
    /** A struct, array or map is appended by its writer. */
    CONTAINER
  }

  final RowBuffer out;
  final Storage storage;

  /** How many bytes a slot of this type takes in an array. */
  final int width;

  ValueWriter(RowBuffer out, Storage storage, int width) {
    this.out = out;
    this.storage = storage;
    this.width = width;
  }

  /**
   * Appends a value that is not stored in its slot, and returns the slot.
   *
   * @param holder the offset of the struct or array that has the slot
   */
  long write(long word, int holder) {
    return out.appendText(word, holder);
  }
}

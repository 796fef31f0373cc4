package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.decode.Tape;

/** Makes the Java values of one type. Immutable. {@link ValueMappers} has one for each type. */
public interface ValueMapper {
  /** The value of a word on the tape that is not null. It keeps no reference to the tape. */
  Object read(Tape tape, long word);

  /** The mapper of a struct's field, or of any element of a list or a map. */
  default ValueMapper child(int index) {
    throw new IllegalStateException("A scalar has no values inside it.");
  }
}

package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.read.ReadProblem;
import org.jspecify.annotations.Nullable;

/** Turns an offset in a JSON input into the position that an error gives: its file and line. */
public interface Origin {
  /** Names a position, as in {@code events.json, line 3 (byte 120)}. It may be slow. */
  String describe(long offset);

  /** The file's path, or null if the input is no file. */
  default @Nullable String file() {
    return null;
  }

  /** Whether offsets count from the start of the input, and not from that of a split. */
  default boolean hasAbsoluteOffsets() {
    return true;
  }

  /**
   * A problem at an offset.
   *
   * @param rest what its message says after the position
   */
  default ReadProblem problemAt(long offset, String path, String rest) {
    return new ReadProblem(
        file(),
        hasAbsoluteOffsets() ? offset : null,
        path,
        "Cannot read " + describe(offset) + rest);
  }

  /** Whether the user can set options for this input, so that an error may suggest one. */
  default boolean takesOptions() {
    return true;
  }

  /** What to do about text that is not UTF-8. */
  default String encodingRemedy() {
    return "If the file is not UTF-8, name its character set in the option `encoding`.";
  }
}

package dev.jsonsample.internal.core.json.frame;

/** Turns an offset in a JSON input into words for an error message: its file and line. */
public interface Origin {
  /** Names a position, as in {@code events.json, line 3 (byte 120)}. It may be slow. */
  String describe(long offset);

  /** Whether the user can set options for this input, so that an error may suggest one. */
  default boolean takesOptions() {
    return true;
  }

  /** What to do about text that is not UTF-8. */
  default String encodingRemedy() {
    return "If the file is not UTF-8, name its character set in the option `encoding`.";
  }
}

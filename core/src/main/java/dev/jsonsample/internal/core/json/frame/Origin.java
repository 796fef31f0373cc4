package dev.jsonsample.internal.core.json.frame;

/** Describes a position in a JSON input, such as its file and line, for error messages. */
public interface Origin {
  /** Names a position, as in {@code events.json, line 3 (byte 120)}. It may be slow. */
  String describe(long offset);

  /** What to do about text that is not UTF-8. */
  default String encodingRemedy() {
    return "If the file is not UTF-8, name its character set in the option `encoding`.";
  }
}

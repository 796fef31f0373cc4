package dev.jsonsample.internal.core.json.frame;

/** A stretch of input that gives no record. Its indexes hold until the scanner moves on. */
public final class Damage {
  /** What is wrong there. */
  public enum Kind {
    /** It is not JSON. */
    MALFORMED,
    /** It is JSON, but a record must be an object. */
    NOT_A_RECORD,
    /** A wrapper has ended without showing the root path. */
    NO_ROOT
  }

  private final Kind kind;
  private final int valueStart;
  private final int position;
  private final String expected;

  Damage(Kind kind, int valueStart, int position, String expected) {
    this.kind = kind;
    this.valueStart = valueStart;
    this.position = position;
    this.expected = expected;
  }

  public Kind kind() {
    return kind;
  }

  /** The index of the record, or other token, that was being read. */
  public int valueStart() {
    return valueStart;
  }

  /** The index of the fault. */
  public int position() {
    return position;
  }

  /** What should have been there, to follow the word "expected". */
  public String expected() {
    return expected;
  }
}

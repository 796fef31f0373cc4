package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.schema.FieldPath;

/** One thing in a well-formed record that has no place in its row. */
public final class Violation {
  /** Why it has none. */
  public enum Kind {
    /** The schema lacks the key. */
    UNKNOWN_KEY,
    /** The value is not of the field's type. */
    MISFIT,
    /** A required field is absent or null. */
    MISSING
  }

  private final Kind kind;
  private final FieldPath path;
  private final String exactPath;
  private final String expected;
  private final int start;
  private final int end;

  Violation(Kind kind, FieldPath path, String exactPath, String expected, int start, int end) {
    this.kind = kind;
    this.path = path;
    this.exactPath = exactPath;
    this.expected = expected;
    this.start = start;
    this.end = end;
  }

  public Kind kind() {
    return kind;
  }

  /** The place in the schema, as in {@code events[].time}. */
  public FieldPath path() {
    return path;
  }

  /** The place in the record, as in {@code events[2].time}, if the findings keep it. */
  public String exactPath() {
    return exactPath;
  }

  /** The type that the schema has there, in words; empty for an unknown key. */
  public String expected() {
    return expected;
  }

  /** Where the value starts in the cursor's bytes. For a missing field, where that was noticed. */
  public int start() {
    return start;
  }

  public int end() {
    return end;
  }
}

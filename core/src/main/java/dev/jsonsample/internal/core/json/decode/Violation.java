package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.FieldPath;

/** One misfit, missing required field or unknown key in a well-formed JSON record. */
public final class Violation {
  private final ViolationKind kind;
  private final FieldPath path;
  private final String exactPath;
  private final String key;
  private final String expected;
  private final long value;

  Violation(
      ViolationKind kind,
      FieldPath path,
      String exactPath,
      String key,
      String expected,
      long value) {
    this.kind = kind;
    this.path = path;
    this.exactPath = exactPath;
    this.key = key;
    this.expected = expected;
    this.value = value;
  }

  public ViolationKind kind() {
    return kind;
  }

  /** The path in the schema, as in {@code events[].time}. */
  public FieldPath path() {
    return path;
  }

  /** The path in the record, as in {@code events[2].time}. Empty if the detail leaves it out. */
  public String exactPath() {
    return exactPath;
  }

  /** The key as the record spells it. Empty for a misfit and for a missing field. */
  public String key() {
    return key;
  }

  /** The type that the schema has there, in words. Empty for an unknown or a repeated key. */
  public String expected() {
    return expected;
  }

  /** Where the value starts in the cursor's bytes. For an absent field, where its object ends. */
  public int start() {
    return Spans.start(value);
  }

  public int end() {
    return Spans.end(value);
  }
}

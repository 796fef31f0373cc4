package dev.jsonsample.internal.core.read;

import java.util.Map;

/** What happens to a record that is malformed or does not fit. */
public enum Mode {
  /** The default: the read fails. */
  STRICT,
  /** The record gives a row, with whatever did not fit in the rescued column. */
  RESCUE,
  PERMISSIVE,
  DROPMALFORMED,
  FAILFAST;

  /** The mode that a read's options ask for. The map must find names in any letter case. */
  public static Mode of(Map<String, String> options) {
    if (options.containsKey("rescuedColumn")) {
      return RESCUE;
    }
    String name = options.get("mode");
    if (name == null) {
      return STRICT;
    }
    for (Mode mode : values()) {
      if (mode.isSparks() && mode.name().equalsIgnoreCase(name)) {
        return mode;
      }
    }
    throw new IllegalArgumentException(
        "The option `mode` must be PERMISSIVE, DROPMALFORMED or FAILFAST, but is '" + name + "'.");
  }

  /** Whether a bad record fails the read. */
  public boolean fails() {
    return this == STRICT || this == FAILFAST;
  }

  /** Whether it is one of the values of Spark's {@code mode} option. */
  public boolean isSparks() {
    return this != STRICT && this != RESCUE;
  }
}

package dev.jsonsample.internal.json.read;

/** What happens to a record that is malformed or does not fit. */
enum Mode {
  /** The default: the read fails. */
  STRICT,
  /** The record gives a row, with whatever did not fit in the rescued column. */
  RESCUE,
  PERMISSIVE,
  DROPMALFORMED,
  FAILFAST;

  /** Whether it is one of the values of Spark's {@code mode} option. */
  boolean isSparks() {
    return this != STRICT && this != RESCUE;
  }
}

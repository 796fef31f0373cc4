package dev.jsonsample.internal.core.read;

import java.util.List;
import java.util.Locale;

/** What a read does with a JSON or CSV record that is malformed or does not fit the schema. */
public enum Mode {
  /** The default: the read fails. */
  STRICT,
  /** The record gives a row, with whatever did not fit in the rescued column. */
  RESCUE,
  /** The record gives a row that holds its problem, in place of its values. */
  CHECKED,
  PERMISSIVE,
  DROPMALFORMED,
  FAILFAST;

  /** How to choose a mode that {@link #keepsEverything}, with generated code or without. */
  public static final String TO_KEEP_BAD_DATA =
      "To read on and keep such data, set the option `checked` or `rescuedColumn` (on a generated"
          + " reader, call checked() or rescuing()).";

  /** How to choose any mode that does not fail. */
  public static final String TO_READ_ON = TO_KEEP_BAD_DATA + " The option `mode` reads on too.";

  /** The mode that a read's options ask for. Rescuing overrides {@code mode}. */
  public static Mode of(Options options) {
    if (options.flag(Options.CHECKED).orElse(false)) {
      for (String other : List.of(Options.MODE, Options.RESCUED_COLUMN)) {
        if (options.has(other)) {
          throw new IllegalArgumentException(
              "A checked read gives a row for every record, so it cannot go with the option `"
                  + other
                  + "`. Leave one of them out.");
        }
      }
      return CHECKED;
    }
    if (options.has(Options.RESCUED_COLUMN)) {
      return RESCUE;
    }
    String expected = "PERMISSIVE, DROPMALFORMED or FAILFAST";
    Mode mode =
        options
            .parse(Options.MODE, expected, name -> valueOf(name.toUpperCase(Locale.ROOT)))
            .orElse(STRICT);
    if (options.has(Options.MODE) && !mode.isSparks()) {
      throw options.invalid(Options.MODE, expected);
    }
    return mode;
  }

  /** Whether a bad record fails the read. */
  public boolean fails() {
    return this == STRICT || this == FAILFAST;
  }

  /** Whether it is one of the values of Spark's {@code mode} option. */
  public boolean isSparks() {
    return this == PERMISSIVE || this == DROPMALFORMED || this == FAILFAST;
  }

  /** Whether a bad record's text is kept in full, so that no input is lost. */
  public boolean keepsEverything() {
    return this == RESCUE || this == CHECKED;
  }
}

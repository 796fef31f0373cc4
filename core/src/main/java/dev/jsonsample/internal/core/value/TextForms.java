package dev.jsonsample.internal.core.value;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;

/**
 * Which fields take their values in the form of another type, such as a date that is written as a
 * string. A source with types of its own is checked against this before any value is read.
 */
public final class TextForms {
  private TextForms() {}

  /** Whether a field that is no STRING is parsed from a string. */
  public static boolean parsesString(Type type, FieldRules rules) {
    return type.isTemporal()
        || type == Scalar.BINARY
        || (type.isNumeric() && rules.has(FieldRule.QUOTED));
  }

  /** Whether a field that is no number is parsed from a number, as 20240229 can be. */
  public static boolean parsesNumber(Type type, FieldRules rules) {
    return type.isTemporal() && rules.has(FieldRule.FORMAT);
  }
}

package dev.jsonsample.internal.core.csv.infer;

import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The kinds of CSV cell that type inference tells apart. */
public enum CellKind {
  BOOLEAN("a boolean"),
  /** An integer that a double holds exactly. */
  INTEGER("a number"),
  /** An integer beyond 2^53 that a long holds. */
  LONG_INTEGER("a number"),
  FRACTION("a number"),
  /** Digits grouped by plain spaces, which count as a number only beside other numbers. */
  SPACED_INTEGER("a number"),
  /** NaN or an infinity, which counts as a number only beside other numbers. */
  NON_FINITE("a number"),
  /** Digits that no number would give back: padded with zeros, or too many. */
  CODE("a code"),
  /** Such as {@code 310E45}, which is a part number more often than 3.1 × 10^47. */
  EXPONENT_CODE("a code"),
  DATE("a date"),
  LOCAL_TIME("a time"),
  ZONED_TIME("a time"),
  /** A number with a currency sign. */
  AMOUNT("text"),
  /** Text that often stands for null, such as {@code N/A}. */
  MARKER("text"),
  TEXT("text");

  private static final Map<Type, CellKind> BY_TYPE =
      Map.of(
          Scalar.BOOLEAN, BOOLEAN,
          Scalar.BIGINT, INTEGER,
          Scalar.DOUBLE, FRACTION,
          Scalar.DATE, DATE,
          Scalar.TIMESTAMP_NTZ, LOCAL_TIME,
          Scalar.TIMESTAMP, ZONED_TIME);
  private static final Set<CellKind> SURE_NUMBERS = EnumSet.range(INTEGER, FRACTION);
  private static final Set<CellKind> NUMBERS = EnumSet.range(INTEGER, NON_FINITE);

  private final String description;

  CellKind(String description) {
    this.description = description;
  }

  /** The kind from which inference gives this type, or TEXT if no one kind does. */
  public static CellKind giving(Type type) {
    return BY_TYPE.getOrDefault(type, TEXT);
  }

  /** The narrowest type that holds cells of all these kinds. */
  public static Scalar typeOf(Set<CellKind> kinds) {
    if (NUMBERS.containsAll(kinds) && !Collections.disjoint(kinds, SURE_NUMBERS)) {
      return kinds.contains(FRACTION) || kinds.contains(NON_FINITE) ? Scalar.DOUBLE : Scalar.BIGINT;
    }
    if (kinds.equals(Set.of(BOOLEAN))) {
      return Scalar.BOOLEAN;
    }
    if (kinds.equals(Set.of(DATE))) {
      return Scalar.DATE;
    }
    if (kinds.equals(Set.of(ZONED_TIME))) {
      return Scalar.TIMESTAMP;
    }
    return kinds.contains(LOCAL_TIME) && Set.of(DATE, LOCAL_TIME).containsAll(kinds)
        ? Scalar.TIMESTAMP_NTZ
        : Scalar.STRING;
  }

  /** Whether a column with such a cell can have a type other than STRING. */
  public boolean isTyped() {
    return !isText() && this != CODE && this != EXPONENT_CODE;
  }

  public boolean isText() {
    return this == AMOUNT || this == MARKER || this == TEXT;
  }

  public boolean isTemporal() {
    return this == DATE || this == LOCAL_TIME || this == ZONED_TIME;
  }

  /** The kind in the words of a message, such as "a number". */
  public String description() {
    return description;
  }
}

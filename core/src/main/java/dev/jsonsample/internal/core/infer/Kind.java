package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Map;

/** The kinds of JSON value that inference tells apart. */
public enum Kind implements ValueKind {
  NULL(Family.NULL),
  BOOLEAN(Family.BOOLEAN),
  /** An integer that a double holds exactly. */
  INTEGER(Family.NUMBER),
  /** An integer beyond 2^53 that a long holds. */
  LONG_INTEGER(Family.NUMBER),
  /** An integer beyond a long that a decimal holds. */
  DECIMAL_INTEGER(Family.NUMBER),
  /** An integer that no numeric type holds. */
  HUGE_INTEGER(Family.NUMBER),
  /** A number written with a fraction or an exponent. */
  FRACTION(Family.NUMBER),
  EMPTY_TEXT(Family.TEXT),
  TEXT(Family.TEXT),
  DATE(Family.TEXT),
  LOCAL_TIME(Family.TEXT),
  ZONED_TIME(Family.TEXT),
  OBJECT(Family.OBJECT),

  ARRAY(Family.ARRAY);

  /** JSON's own types. Only kinds of one family have a common type other than STRING. */
  enum Family {
    NULL("null"),
    BOOLEAN("a boolean"),
    NUMBER("a number"),
    TEXT("text"),
    OBJECT("an object"),
    ARRAY("an array");

    private final String description;

    Family(String description) {
      this.description = description;
    }
  }

  private static final Map<Type, Kind> BY_TYPE =
      Map.of(
          Scalar.BOOLEAN, BOOLEAN,
          Scalar.BIGINT, INTEGER,
          Scalar.DOUBLE, FRACTION,
          Scalar.DATE, DATE,
          Scalar.TIMESTAMP_NTZ, LOCAL_TIME,
          Scalar.TIMESTAMP, ZONED_TIME);

  private final Family family;

  Kind(Family family) {
    this.family = family;
  }

  /** The kind from which inference gives this type, or TEXT if no one kind does. */
  public static Kind giving(Type type) {
    return BY_TYPE.getOrDefault(type, TEXT);
  }

  Family family() {
    return family;
  }

  /** The JSON type in the words of a message, such as "an array". */
  public String description() {
    return family.description;
  }
}

package dev.jsonsample.internal.rules.schema;

/**
 * The names under which a {@code StructField}'s metadata holds the rules for reading it. Users
 * store schemas, so a name here keeps its meaning for good. A rule about values reaches through the
 * field's arrays and maps to the scalars in them.
 */
public final class MetadataKeys {
  /** What the name of every reading rule starts with. */
  public static final String PREFIX = "jsonsample.";

  /** Text: {@code epochSeconds}, {@code epochMillis} or a pattern, for a date or time. */
  public static final String FORMAT = PREFIX + "format";

  /** True: the field must be present and not null. File reads drop NOT NULL, so this carries it. */
  public static final String REQUIRED = PREFIX + "required";

  /** True: a number may be written as a JSON string. */
  public static final String QUOTED = PREFIX + "quoted";

  /** Text: the key in the data, where the column has another name. */
  public static final String KEY = PREFIX + "key";

  /** Text: {@code 1,234.5} or {@code 1.234,5}, for how CSV writes a number. The first if absent. */
  public static final String NUMBER_STYLE = PREFIX + "numberStyle";

  /** True: a BIGINT or DOUBLE in CSV may be spelled like a code, as {@code 0042} is. */
  public static final String ZERO_PADDED = PREFIX + "zeroPadded";

  /** True: a CSV file need not have this column. */
  public static final String OPTIONAL = PREFIX + "optional";

  /** Text: Spark's own name for a field's comment. */
  public static final String COMMENT = "comment";

  private MetadataKeys() {}
}

package dev.jsonsample.internal.core.schema;

import java.util.function.Function;

/**
 * One setting for reading a field's values, such as a date format, and how a {@code StructField}'s
 * metadata stores it. Users store schemas, so a metadata key keeps its meaning for good. A rule
 * about values reaches through the field's arrays and maps to the scalars in them.
 */
public final class FieldRule<T> {
  /** What the metadata name of every reading rule starts with. */
  static final String PREFIX = "jsonsample.";

  /** The prefix of the entries in which a baseline pins names. Reading ignores them. */
  static final String NAME_PREFIX = PREFIX + "name.";

  /** How a date or time is written: a pattern or an epoch unit. Empty for ISO-8601. */
  public static final FieldRule<String> FORMAT = text(PREFIX + "format");

  /** The first of the hundred years that a two-digit year in the format can mean. */
  public static final FieldRule<Integer> FIRST_YEAR =
      new FieldRule<>(PREFIX + "firstYear", 2000, Integer::valueOf);

  /** The field must be present and not null. File reads drop NOT NULL, so this carries it. */
  public static final FieldRule<Boolean> REQUIRED = flag(PREFIX + "required");

  /** A number may be a JSON string, and is written as one. So is a count since 1970. */
  public static final FieldRule<Boolean> QUOTED = flag(PREFIX + "quoted");

  /** A date or time whose pattern is all digits is written as a JSON number. */
  public static final FieldRule<Boolean> BARE = flag(PREFIX + "bare");

  /**
   * A STRING takes no JSON object or array. Drift sets this so that they are reported; no schema
   * stores it.
   */
  public static final FieldRule<Boolean> SCALARS_ONLY = flag(PREFIX + "scalarsOnly");

  /** How CSV writes a number. */
  public static final FieldRule<NumberStyle> NUMBER_STYLE =
      new FieldRule<>(PREFIX + "numberStyle", NumberStyle.POINT, NumberStyle::of);

  /** The currency sign that a number in CSV may have. Empty for none. */
  public static final FieldRule<String> CURRENCY = text(PREFIX + "currency");

  /** A number in CSV may be in parentheses, as accountants write a negative one. */
  public static final FieldRule<Boolean> PARENTHESES = flag(PREFIX + "parentheses");

  /** A BIGINT or DOUBLE in CSV may be spelled like a code, as {@code 0042} is. */
  public static final FieldRule<Boolean> ZERO_PADDED = flag(PREFIX + "zeroPadded");

  /** A CSV file need not have this column. */
  public static final FieldRule<Boolean> OPTIONAL = flag(PREFIX + "optional");

  /** In a schema file, the text of the annotation's {@code only}, on one top-level field. */
  public static final FieldRule<String> ONLY = text(PREFIX + "only");

  /** In a schema file, a column's name where it does not follow from the fields. */
  public static final FieldRule<String> COLUMN_NAME = text(NAME_PREFIX + "column");

  /** In a schema file, the same for a Java property. */
  public static final FieldRule<String> PROPERTY_NAME = text(NAME_PREFIX + "property");

  /** In a schema file, the same for the Java class of the field's struct. */
  public static final FieldRule<String> CLASS_NAME = text(NAME_PREFIX + "class");

  /** The field's comment, under Spark's name for it. It has no effect on reading. */
  public static final FieldRule<String> COMMENT = text("comment");

  final String name;
  final T absent;
  final Function<String, T> parser;

  /** The parser is the inverse of the value's {@code toString}. */
  private FieldRule(String name, T absent, Function<String, T> parser) {
    this.name = name;
    this.absent = absent;
    this.parser = parser;
  }

  private static FieldRule<String> text(String name) {
    return new FieldRule<>(name, "", text -> text);
  }

  private static FieldRule<Boolean> flag(String name) {
    return new FieldRule<>(name, false, Boolean::parseBoolean);
  }
}

package dev.jsonsample;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a sample cannot show about one field, such as that a number is a timestamp. */
@Documented
@Target({})
@Retention(RetentionPolicy.CLASS)
public @interface Hint {
  /**
   * The field, as keys joined by dots, starting below the sample's {@code root}. {@code []} steps
   * into an array's elements or a map's values, as in {@code msg.events[].time}. A key that holds a
   * dot or a bracket goes in back quotes.
   *
   * <p>{@code *} is any run of characters in one key, and {@code **} any number of levels, as in
   * {@code **.*_at}. An exact path wins over such a wildcard.
   */
  String path();

  /**
   * The type, in Spark DDL. A bare {@code MAP} infers the value type. {@code STRING} keeps any
   * subtree as its JSON text, and {@code VARIANT}, on Spark 4, in a form that can be queried.
   */
  String type() default "";

  /**
   * How a date or time is written: {@code epochDays}, {@code epochSeconds}, {@code epochMillis},
   * {@code epochMicros}, {@code epochNanos}, or a {@link java.time.format.DateTimeFormatter}
   * pattern. By default, ISO-8601. For a number in CSV, its style: {@code 1,234.5} or {@code
   * 1.234,5}.
   */
  String format() default "";

  /**
   * The first of the hundred years that a two-digit year in the {@link #format} can mean: 1950
   * gives 1950 to 2049. By default they are 2000 to 2099, as in Spark, with a warning.
   */
  int firstYear() default 0;

  /** The name of the Java property. The column keeps the key's name. */
  String name() default "";

  /**
   * The name of a struct's Java class, and so of its {@code Structs} constant. Structs with one
   * name are merged into one class, and a hint below one of them applies to all.
   */
  String typeName() default "";

  /** A comment for the {@code StructField}, the DDL and the Javadoc. */
  String comment() default "";

  /** Whether the field is NOT NULL, so that a record which lacks it fails the read. */
  boolean required() default false;

  /** Whether to add the field although no sample shows it. Needs a {@link #type}. */
  boolean add() default false;
}

package dev.jsonsample;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a POJO and a Spark schema from a sample CSV file, at compile time.
 *
 * <pre>{@code
 * @CsvSample("samples/price.csv")
 * interface PriceSample {}
 *
 * Dataset<Price> prices = PriceSchema.read(spark, "/data/prices");
 * }</pre>
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
@Repeatable(CsvSample.List.class)
public @interface CsvSample {
  /** Resource paths of the samples, which are merged. A name ending in {@code .gz} is unzipped. */
  String[] value() default {};

  /**
   * The name of the generated POJO. By default, the annotated type's name without its trailing
   * {@code Sample}, or with {@code Record} appended if it has no such ending.
   */
  String name() default "";

  /** Whether ISO-8601 text becomes DATE, TIMESTAMP or TIMESTAMP_NTZ instead of STRING. */
  boolean inferTemporal() default false;

  /**
   * Resource path of a committed schema file. A change that breaks that schema fails the build, and
   * its column names and Java names stay with their keys.
   */
  String baseline() default "";

  /**
   * Whether the fields of the {@link #baseline} keep their order at every level, with new fields
   * after them, as a positional {@code insertInto} needs.
   */
  boolean keepOrder() default false;

  /**
   * Whether to generate immutable Java records, with builders, instead of POJOs. It needs Java 16
   * or later, and at most 254 fields in each struct.
   */
  boolean records() default false;

  /** Corrections and additions to what the samples show. Without samples, the whole schema. */
  Hint[] hints() default {};

  /** What separates cells. By default it is found in each file: comma, semicolon, tab or pipe. */
  String delimiter() default "";

  /** The character set of the samples and of the data. */
  String encoding() default "UTF-8";

  /** The character that encloses a cell, or the empty string if cells are never quoted. */
  String quote() default "\"";

  /**
   * What stands before a quote inside a quoted cell. By default another {@link #quote}; Spark's own
   * writer puts a backslash.
   */
  String escape() default "\"";

  /** Whether files have a header row. Without one, columns bind by position. */
  boolean header() default true;

  /** Cell texts that stand for null, such as {@code NA}. An empty cell always does. */
  String[] nullValues() default {};

  /**
   * Whether a quoted empty cell is the empty string, as PostgreSQL writes it. An unquoted one is
   * still null.
   */
  boolean keepEmptyText() default false;

  /** Holds repeated {@link CsvSample} annotations. */
  @Documented
  @Target(ElementType.TYPE)
  @Retention(RetentionPolicy.CLASS)
  @interface List {
    /** The repeated annotations. */
    CsvSample[] value();
  }
}

package dev.jsonsample;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a POJO and a Spark schema from sample JSON, at compile time.
 *
 * <pre>{@code
 * @JsonSample("samples/event.json")
 * interface EventSample {}
 *
 * Dataset<Event> events = EventSchema.read(spark, "/data/events");
 * }</pre>
 */
@Documented
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.CLASS)
@Repeatable(JsonSample.List.class)
public @interface JsonSample {
  /** Resource paths of the samples, which are merged. A name ending in {@code .gz} is unzipped. */
  String[] value() default {};

  /** Samples written inline, merged with those of {@link #value}. */
  String[] json() default {};

  /**
   * Resource path of a JSON Schema, draft 4 to 2020-12, that describes one record. It gives the
   * types in place of inference. Hints apply on top, and any samples are checked against the
   * result.
   */
  String schema() default "";

  /**
   * The name of the generated POJO. By default, the annotated type's name without its trailing
   * {@code Sample}, or with {@code Record} appended if it has no such ending.
   */
  String name() default "";

  /** The path under which each document holds its records, such as {@code data.items}. */
  String root() default "";

  /**
   * The one kind of record that this type is for, in a feed of several. Inference, reads and drift
   * pass over all others. By default the type is for every record.
   */
  Match only() default
      @Match(
          path = "",
          value = {});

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

  /** Holds repeated {@link JsonSample} annotations. */
  @Documented
  @Target(ElementType.TYPE)
  @Retention(RetentionPolicy.CLASS)
  @interface List {
    /** The repeated annotations. */
    JsonSample[] value();
  }
}

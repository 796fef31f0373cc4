package dev.jsonsample;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Selects one kind of record from a mixed feed, as the {@link JsonSample#only} of a type.
 *
 * <pre>{@code
 * @JsonSample(value = "events.jsonl", name = "Push", only = @Match(path = "type", value = "push"))
 * @JsonSample(value = "events.jsonl", name = "Fork", only = @Match(path = "type", value = "fork"))
 * interface Events {}
 * }</pre>
 */
@Documented
@Target({})
@Retention(RetentionPolicy.CLASS)
public @interface Match {
  /** The keys that lead from a record to the scalar that tells its kind, as in {@code meta.op}. */
  String path();

  /**
   * The values that select a record: a string's text, or a number or a boolean as it is written. A
   * record with null there, or with nothing, is of another kind.
   */
  String[] value();
}

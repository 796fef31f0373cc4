package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that describes the values at one place in the data: a schema object in a file, or the {@code
 * allOf} or {@code anyOf} of other subschemas. {@link Subschemas} makes each only once, so identity
 * serves as equality.
 */
public final class Subschema {
  /** Takes any value, as {@code true} and <code>{}</code> do. */
  static final Subschema ANY = new Subschema(null, true, List.of());

  /** Takes no value, as {@code false} does. */
  static final Subschema NONE = new Subschema(null, false, List.of());

  /**
   * A branch that says nothing of this place, such as one that lacks the property. Strictly it
   * takes any value. But like a sample that lacks a key, it leaves the type to the other branches,
   * and only makes them {@linkplain Outline#conditional conditional}.
   */
  static final Subschema UNMENTIONED = new Subschema(null, false, List.of());

  /** The schema object, or null for a combination of {@link #parts}. */
  final @Nullable JsonValue object;

  /** Whether all of the parts hold, and not just one or more. */
  final boolean isAllOf;

  final List<Subschema> parts;

  Subschema(@Nullable JsonValue object, boolean isAllOf, List<Subschema> parts) {
    this.object = object;
    this.isAllOf = isAllOf;
    this.parts = parts;
  }

  /** Its schema object, if it is just one. */
  public @Nullable JsonValue place() {
    return object;
  }

  /** Whether it says more than that any value, or none, will do. */
  boolean isSpecific() {
    return object != null || !parts.isEmpty();
  }
}

package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes each {@link Subschema} once (hash consing). Its outline is then worked out once too,
 * however many references lead to it.
 */
final class Subschemas {
  private final Map<Object, Subschema> made = new HashMap<>();
  private final MergeLimits limits;

  Subschemas(MergeLimits limits) {
    this.limits = limits;
  }

  /** The subschema that a value in a file is. */
  Subschema of(JsonValue schema) {
    if (schema.isBoolean()) {
      return schema.isTrue() ? Subschema.ANY : Subschema.NONE;
    }
    if (!schema.isObject()) {
      throw JsonSchemaException.expected("a schema, which is an object or a boolean", schema);
    }
    return schema.children().isEmpty()
        ? Subschema.ANY
        : made.computeIfAbsent(schema, unused -> new Subschema(schema, false, List.of()));
  }

  /** The subschemas that the children of an array or an object are. */
  List<Subschema> eachOf(Collection<JsonValue> schemas) {
    List<Subschema> all = new ArrayList<>();
    schemas.forEach(schema -> all.add(of(schema)));
    return all;
  }

  Subschema allOf(Collection<Subschema> parts) {
    return parts.isEmpty() ? Subschema.ANY : combine(/* isAllOf= */ true, parts);
  }

  Subschema anyOf(Collection<Subschema> parts) {
    return parts.isEmpty() ? Subschema.NONE : combine(/* isAllOf= */ false, parts);
  }

  /** A subschema that holds for some values, where nothing is said of the others. */
  Subschema sometimes(Subschema part) {
    return anyOf(List.of(part, Subschema.UNMENTIONED));
  }

  private Subschema combine(boolean isAllOf, Collection<Subschema> parts) {
    Set<Subschema> flat = new LinkedHashSet<>();
    for (Subschema part : parts) {
      limits.countSteps(1 + part.parts.size());
      flat.addAll(part.isAllOf == isAllOf && !part.parts.isEmpty() ? part.parts : List.of(part));
    }
    if (!isAllOf && flat.size() > 1) {
      flat.remove(Subschema.NONE);
    }
    List<Subschema> distinct = List.copyOf(flat);
    return distinct.size() == 1
        ? distinct.get(0)
        : made.computeIfAbsent(
            List.of(isAllOf, distinct), unused -> new Subschema(null, isAllOf, distinct));
  }
}

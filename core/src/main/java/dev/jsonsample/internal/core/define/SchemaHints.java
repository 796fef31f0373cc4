package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.jsonschema.Subschema;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The types that hints give to places in a JSON Schema. They decide how far the schema is followed:
 * nothing below a STRING counts towards the limits. A hint below a {@code $ref} holds for each use
 * of that definition, so that they stay one class.
 */
final class SchemaHints {
  /** By {@link DefinitionPath#inDefinition}, as is the next. */
  private final Map<Object, Type> types = new HashMap<>();

  /** The places that exact paths lead to or through, which no wildcard may cut off. */
  private final Set<Object> onExactPaths = new HashSet<>();

  private final Map<PathPattern, Type> wildcards = new LinkedHashMap<>();

  SchemaHints(List<HintRequest> hints, JsonSchema schema, Outline record) {
    for (HintRequest hint : hints) {
      try {
        FieldPath path = HintTree.parsePath(hint.path);
        Type type = hint.type.isEmpty() ? null : DdlParser.parse(hint.type, path.depth());
        if (!addExact(path, type, schema, record) && type != null && !hint.add) {
          PathPattern.of(hint.path).ifPresent(pattern -> wildcards.put(pattern, type));
        }
      } catch (InvalidHintException ignored) {
        // HintTree reports it.
      }
    }
  }

  /** Returns whether the schema has the path letter for letter. */
  private boolean addExact(FieldPath path, @Nullable Type type, JsonSchema schema, Outline record) {
    List<Object> places = new ArrayList<>();
    DefinitionPath at = DefinitionPath.ROOT;
    Outline outline = record;
    for (FieldPath step : path.steps()) {
      Subschema next;
      if (step.isElement()) {
        next = outline.describesItems() ? outline.items() : schema.valuesOf(outline);
        at = at.element();
      } else {
        next = schema.propertiesOf(outline).get(step.key());
        at = at.child(outline.definition(), step.key());
      }
      if (next == null) {
        return false;
      }
      outline = schema.outline(next);
      places.add(at.inDefinition);
    }
    onExactPaths.addAll(places);
    if (type != null) {
      put(at, type);
    }
    return true;
  }

  private void put(DefinitionPath at, Type type) {
    types.putIfAbsent(at.inDefinition, type);
    Type element = type.element();
    if (element != null && element != DdlParser.OPEN) {
      put(at.element(), element);
    }
  }

  /**
   * The hinted type. If a wildcard gives it, it holds for the definition's other uses from now on.
   */
  @Nullable Type typeAt(DefinitionPath at) {
    wildcards.forEach(
        (pattern, type) -> {
          if ((type.isContainer() || !onExactPaths.contains(at.inDefinition))
              && pattern.matches(at.path)) {
            put(at, type);
          }
        });
    return types.get(at.inDefinition);
  }

  /**
   * How many places have a type. If it grows during an import, earlier uses may have missed one.
   */
  int size() {
    return types.size();
  }
}

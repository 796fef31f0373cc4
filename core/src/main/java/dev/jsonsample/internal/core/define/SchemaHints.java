package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.jsonschema.Subschema;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The types that hints give to places in a JSON Schema. They decide how far the schema is followed:
 * nothing below a STRING counts towards the limits. A hint below a {@code $ref} holds for each use
 * of that definition, so that they stay one class.
 */
final class SchemaHints {
  private final Map<Object, Type> types = new HashMap<>();

  SchemaHints(List<HintRequest> hints, JsonSchema schema, Outline record) {
    for (HintRequest hint : hints) {
      try {
        if (!hint.type.isEmpty()) {
          FieldPath path = HintTree.parsePath(hint.path);
          add(path, DdlParser.parse(hint.type, path.depth()), schema, record);
        }
      } catch (InvalidHintException ignored) {
        // HintTree reports it.
      }
    }
  }

  private void add(FieldPath path, Type type, JsonSchema schema, Outline record) {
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
        return;
      }
      outline = schema.outline(next);
    }
    types.put(at.inDefinition, type);
  }

  @Nullable Type typeAt(DefinitionPath at) {
    return types.get(at.inDefinition);
  }
}

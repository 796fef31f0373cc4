package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparingInt;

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
 * of that definition, so that they stay one class. A use with a type name of its own is another
 * class.
 */
final class SchemaHints {
  /** By {@link DefinitionPath#inDefinition}, as is the next. */
  private final Map<Object, Type> types = new HashMap<>();

  /** The places that exact paths lead to or through, which no wildcard may cut off. */
  private final Set<Object> onExactPaths = new HashSet<>();

  private final Map<PathPattern, Type> wildcards = new LinkedHashMap<>();

  /** The type names that hints give, by {@link DefinitionPath#field}. */
  private final Map<Object, String> typeNames = new HashMap<>();

  private final Map<PathPattern, String> wildcardNames = new LinkedHashMap<>();
  private final JsonSchema schema;
  private final Outline record;

  SchemaHints(List<HintRequest> hints, JsonSchema schema, Outline record) {
    this.schema = schema;
    this.record = record;
    // A name decides the places below it, so names come first, from the outside in.
    hints.stream()
        .filter(hint -> !hint.typeName.isEmpty())
        .sorted(comparingInt(hint -> hint.path.length()))
        .forEachOrdered(hint -> unlessInvalid(() -> addName(hint)));
    hints.forEach(hint -> unlessInvalid(() -> addType(hint)));
  }

  private static void unlessInvalid(Runnable step) {
    try {
      step.run();
    } catch (InvalidHintException ignored) {
      // HintTree reports it.
    }
  }

  private void addName(HintRequest hint) {
    List<DefinitionPath> steps = follow(HintTree.parsePath(hint.path));
    if (!steps.isEmpty()) {
      typeNames.put(steps.get(steps.size() - 1).field, hint.typeName);
    } else if (!hint.add) {
      PathPattern.of(hint.path).ifPresent(pattern -> wildcardNames.put(pattern, hint.typeName));
    }
  }

  private void addType(HintRequest hint) {
    FieldPath path = HintTree.parsePath(hint.path);
    List<DefinitionPath> steps = follow(path);
    steps.forEach(step -> onExactPaths.add(step.inDefinition));
    if (hint.type.isEmpty()) {
      return;
    }
    Type type = DdlParser.parse(hint.type, path.depth());
    if (!steps.isEmpty()) {
      put(steps.get(steps.size() - 1), type);
    } else if (!hint.add) {
      PathPattern.of(hint.path).ifPresent(pattern -> wildcards.put(pattern, type));
    }
  }

  /** The place of each step, or none unless the schema has the path letter for letter. */
  private List<DefinitionPath> follow(FieldPath path) {
    List<DefinitionPath> steps = new ArrayList<>();
    DefinitionPath at = DefinitionPath.ROOT;
    Outline outline = record;
    for (FieldPath step : path.steps()) {
      Subschema next;
      if (step.isElement()) {
        next = outline.describesItems() ? outline.items() : schema.valuesOf(outline);
        at = at.element();
      } else {
        next = schema.propertiesOf(outline).get(step.key());
        at = at.child(classAt(at, outline), step.key());
      }
      if (next == null) {
        return List.of();
      }
      outline = schema.outline(next);
      steps.add(at);
    }
    return steps;
  }

  /** What stands for a struct's class: a hinted name, or else its definition, if it has one. */
  @Nullable Object classAt(DefinitionPath struct, Outline object) {
    wildcardNames.forEach(
        (pattern, name) -> {
          if (matchesField(pattern, struct.path)) {
            typeNames.putIfAbsent(struct.field, name);
          }
        });
    String name = typeNames.get(struct.field);
    if (name == null || name.equals(DefinitionClasses.classNameOf(object.definitionName()))) {
      return object.definition();
    }
    return name;
  }

  private static boolean matchesField(PathPattern pattern, FieldPath path) {
    return !path.isRoot()
        && (pattern.matches(path) || (path.isElement() && matchesField(pattern, path.parent())));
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
   * How many places have a type or a name. If it grows during an import, earlier uses may have
   * missed one.
   */
  int size() {
    return types.size() + typeNames.size();
  }
}

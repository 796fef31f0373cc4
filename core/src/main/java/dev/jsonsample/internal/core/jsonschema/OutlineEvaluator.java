package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Works out the {@link Outline} of each subschema when that is first asked for, and keeps it. */
final class OutlineEvaluator {
  private final ReferenceResolver resolver;
  private final Subschemas subschemas;
  private final MergeLimits limits;
  private final OutlineMerger merger;
  private final Predicate<Outline> isRuledOut;
  private final Map<Subschema, Outline> outlines = new HashMap<>();

  // The state of one call of outline: what it has finished, and what it is in the middle of.
  private final Map<Subschema, Outline> finished = new HashMap<>();
  private final Set<Subschema> unfinished = new HashSet<>();
  private boolean metCycle;

  /** It leaves out the branches that {@code isRuledOut} holds for. */
  OutlineEvaluator(
      ReferenceResolver resolver,
      Subschemas subschemas,
      MergeLimits limits,
      Predicate<Outline> isRuledOut) {
    this.resolver = resolver;
    this.subschemas = subschemas;
    this.limits = limits;
    this.merger = new OutlineMerger(subschemas);
    this.isRuledOut = isRuledOut;
  }

  Outline outline(Subschema schema) {
    Outline outline = outlineOf(schema);
    // Those on a cycle lack what came before them on it, so only the one that began it is whole.
    outlines.putAll(metCycle ? Map.of(schema, outline) : finished);
    finished.clear();
    metCycle = false;
    return outline;
  }

  private Outline outlineOf(Subschema schema) {
    Outline outline = outlines.getOrDefault(schema, finished.get(schema));
    if (outline != null) {
      return outline;
    }
    if (!unfinished.add(schema)) {
      // As when Cat is allOf Pet, and Pet is oneOf Cat and Dog. The second visit adds nothing.
      metCycle = true;
      return new Outline();
    }
    limits.checkNesting(unfinished.size());
    outline = schema.object == null ? combination(schema) : object(schema.object);
    unfinished.remove(schema);
    finished.put(schema, outline);
    return outline;
  }

  private Outline combination(Subschema schema) {
    List<Outline> parts = outlinesOf(schema.parts);
    if (!schema.isAllOf) {
      parts.removeIf(isRuledOut);
    }
    Outline outline = schema.isAllOf ? merger.allOf(parts) : merger.anyOf(parts);
    outline.conditional |= schema == Subschema.UNMENTIONED;
    return outline;
  }

  private Outline object(JsonValue object) {
    limits.place = object;
    KeywordReader keywords = new KeywordReader(object, subschemas);
    List<Outline> parts = new ArrayList<>(List.of(counted(keywords.ownOutline())));
    parts.addAll(outlinesOf(keywords.applicators()));
    Outline outline = merger.allOf(parts);
    JsonValue reference = keywords.reference();
    if (reference != null) {
      // Until 2019-09, validators ignore the siblings of $ref, so data need not keep to them.
      outline.conditional = resolver.ignoresSiblingsOf(reference);
      Outline target = counted(definition(resolver.resolve(reference)));
      String description = outline.description;
      outline = merger.allOf(List.of(target, outline));
      outline.description = description.isEmpty() ? target.description : description;
    }
    JsonValue nullable = keywords.nullable();
    if (nullable != null && outline.typed) {
      outline.kinds.putIfAbsent(Kind.NULL, nullable);
    }
    return outline;
  }

  /** A definition that only refers to another is an alias, and leaves it its name. */
  private Outline definition(JsonValue target) {
    Outline outline = outlineOf(subschemas.of(target)).copy();
    if (outline.definition == null || outline.narrowed) {
      outline.definition = target;
      outline.narrowed = false;
    }
    return outline;
  }

  private List<Outline> outlinesOf(List<Subschema> schemas) {
    List<Outline> all = new ArrayList<>();
    for (Subschema schema : schemas) {
      all.add(counted(outlineOf(schema)));
    }
    return all;
  }

  private Outline counted(Outline part) {
    limits.countSteps(
        1
            + part.properties.size()
            + part.required.size()
            + part.constants.size()
            + part.sources.size());
    return part;
  }
}

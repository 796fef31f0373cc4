package dev.jsonsample.internal.core.jsonschema;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.schema.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Merges the outlines of an {@code allOf} or an {@code anyOf} into one. It merges one level only:
 * where several have a property, the result has the {@code allOf} or {@code anyOf} of theirs.
 */
final class OutlineMerger {
  private final Subschemas subschemas;

  OutlineMerger(Subschemas subschemas) {
    this.subschemas = subschemas;
  }

  /** Each branch is like a sample: the result takes what any takes, and requires what all do. */
  Outline anyOf(List<Outline> all) {
    List<Outline> branches = those(all, branch -> !branch.isImpossible());
    Outline merged = new Outline();
    merged.typed = branches.stream().allMatch(branch -> branch.typed);
    merged.conditional = all.stream().anyMatch(branch -> branch.conditional);
    if (branches.stream().noneMatch(branch -> branch.kinds.isEmpty())) {
      merged.kinds = kindsOfAny(branches);
    }
    if (branches.stream().noneMatch(branch -> branch.constants.isEmpty())) {
      merged.constants =
          branches.stream().flatMap(branch -> branch.constants.stream()).collect(toSet());
    }
    merged.textType =
        only(each(mayBe(Kind.TEXT, branches), branch -> branch.textType)).orElse(Scalar.STRING);
    merged.description = only(descriptions(branches)).orElse("");
    List<Outline> arrays = mayBe(Kind.ARRAY, branches);
    if (!arrays.isEmpty()) {
      merged.items = subschemas.anyOf(each(arrays, branch -> branch.items));
      merged.tuple = only(each(arrays, branch -> branch.tuple)).orElse(List.of());
    }
    List<Outline> objects = mayBe(Kind.OBJECT, branches);
    if (!objects.isEmpty()) {
      mergeObjectBranches(objects, merged);
    }
    branches.forEach(branch -> merged.sources.addAll(branch.sources));
    return merged;
  }

  private void mergeObjectBranches(List<Outline> objects, Outline merged) {
    List<Outline> open = those(objects, branch -> branch.takesAnyKey);
    merged.takesAnyKey = !open.isEmpty();
    propertiesByKey(objects)
        .forEach(
            (key, schemas) -> {
              those(open, branch -> !branch.properties.containsKey(key))
                  .forEach(branch -> schemas.add(branch.otherValues));
              if (schemas.size() < objects.size()) {
                schemas.add(Subschema.UNMENTIONED);
              }
              merged.properties.put(key, subschemas.anyOf(schemas));
            });
    merged.required.addAll(objects.get(0).required);
    objects.forEach(branch -> merged.required.retainAll(branch.required));
    merged.otherValues = subschemas.anyOf(each(objects, branch -> branch.otherValues));
    JsonValue definition = objects.get(0).definition;
    if (objects.stream().allMatch(branch -> branch.definition == definition)) {
      merged.definition = definition;
      merged.narrowed = objects.stream().anyMatch(branch -> branch.narrowed);
    }
  }

  /** Every part holds: the result has the properties of all, and the types that they share. */
  Outline allOf(List<Outline> all) {
    if (all.stream().allMatch(part -> part.conditional) && !all.isEmpty()) {
      return anyOf(all); // They may hold for different values.
    }
    List<Outline> parts = each(all, part -> part.conditional ? loosened(part) : part);
    Outline merged = new Outline();
    List<Outline> typed = those(parts, part -> part.typed);
    merged.typed = !typed.isEmpty();
    merged.kinds = merged.typed ? kindsOfAll(typed) : kindsOfAny(parts);
    merged.description = descriptions(parts).stream().findFirst().orElse("");
    merged.items = subschemas.allOf(each(parts, part -> part.items));
    propertiesByKey(parts)
        .forEach((key, schemas) -> merged.properties.put(key, subschemas.allOf(schemas)));
    // Parts may describe different keys, by different patterns, so none narrows another.
    List<Outline> open = those(parts, Outline::describesOtherKeys);
    if (!open.isEmpty()) {
      merged.otherValues = subschemas.anyOf(each(open, part -> part.otherValues));
    } else if (parts.stream().anyMatch(part -> part.otherValues == Subschema.NONE)) {
      merged.otherValues = Subschema.NONE;
    }
    for (Outline part : parts) {
      merged.textType = merged.textType == Scalar.STRING ? part.textType : merged.textType;
      if (merged.constants.isEmpty()
          || (!part.constants.isEmpty() && part.constants.size() < merged.constants.size())) {
        merged.constants = part.constants;
      }
      merged.tuple = merged.tuple.isEmpty() ? part.tuple : merged.tuple;
      merged.takesAnyKey |= part.takesAnyKey;
      merged.required.addAll(part.required);
      merged.sources.addAll(part.sources);
    }
    for (Outline part : parts) {
      if (part.definition != null && part.properties.size() == merged.properties.size()) {
        merged.definition = part.definition;
        merged.narrowed = part.narrowed || part.sources.size() < merged.sources.size();
        break;
      }
    }
    return merged;
  }

  /** What a conditional part adds to one that always holds: properties, but no constraint. */
  private Outline loosened(Outline part) {
    Outline loose = new Outline();
    loose.kinds = part.kinds;
    part.properties.forEach(
        (key, schema) -> loose.properties.put(key, subschemas.sometimes(schema)));
    loose.otherValues = part.describesOtherKeys() ? part.otherValues : Subschema.ANY;
    loose.items = part.items.isSpecific() ? subschemas.sometimes(part.items) : Subschema.ANY;
    loose.description = part.description;
    loose.sources = part.sources;
    return loose;
  }

  /**
   * Parts that share no type but null are taken as branches. Either one was meant to override the
   * other, or it says that a known type is null here, and that type is worth keeping.
   */
  private static Map<Kind, JsonValue> kindsOfAll(List<Outline> parts) {
    Map<Kind, JsonValue> shared = new LinkedHashMap<>(parts.get(0).kinds);
    parts.forEach(part -> shared.keySet().retainAll(part.kinds.keySet()));
    boolean isEmpty = Set.of(Kind.NULL).containsAll(shared.keySet());
    return isEmpty && parts.stream().noneMatch(Outline::isImpossible) ? kindsOfAny(parts) : shared;
  }

  private static Map<Kind, JsonValue> kindsOfAny(List<Outline> outlines) {
    Map<Kind, JsonValue> kinds = new LinkedHashMap<>();
    outlines.forEach(outline -> outline.kinds.forEach(kinds::putIfAbsent));
    return kinds;
  }

  private static Map<String, List<Subschema>> propertiesByKey(List<Outline> outlines) {
    Map<String, List<Subschema>> byKey = new LinkedHashMap<>();
    for (Outline outline : outlines) {
      outline.properties.forEach(
          (key, schema) -> byKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(schema));
    }
    return byKey;
  }

  private static List<String> descriptions(List<Outline> outlines) {
    return each(those(outlines, each -> !each.description.isEmpty()), each -> each.description);
  }

  private static List<Outline> mayBe(Kind kind, List<Outline> outlines) {
    return those(outlines, outline -> outline.mayBe(kind));
  }

  private static List<Outline> those(List<Outline> outlines, Predicate<Outline> test) {
    return outlines.stream().filter(test).collect(toList());
  }

  private static <T> List<T> each(List<Outline> outlines, Function<Outline, T> part) {
    return outlines.stream().map(part).collect(toList());
  }

  /** The value that all of these are, if they agree. */
  private static <T> Optional<T> only(List<T> values) {
    return Set.copyOf(values).size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
  }
}

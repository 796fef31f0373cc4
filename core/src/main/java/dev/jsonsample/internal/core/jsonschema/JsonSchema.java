package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A JSON Schema and the files that it refers to. It reads them as far as it is asked about them, so
 * any method may throw a {@link JsonSchemaException}.
 */
public final class JsonSchema {
  private final MergeLimits limits;
  private final Subschemas subschemas;
  private final OutlineEvaluator evaluator;
  private final ReferenceResolver resolver;
  private final JsonValue start;

  /**
   * Opens the schema at a fragment of a file, which is empty for the whole file.
   *
   * @param files gives the content of the file at a resource path, if there is one
   */
  public JsonSchema(JsonValue file, String fragment, Function<String, Optional<JsonValue>> files) {
    this.resolver = new ReferenceResolver(files);
    this.start = resolver.open(file, fragment);
    this.limits = new MergeLimits(start);
    this.subschemas = new Subschemas(limits);
    this.evaluator = new OutlineEvaluator(resolver, subschemas, limits, branch -> false);
  }

  /** Where the schema stands in its file. */
  public JsonValue place() {
    return start;
  }

  public Subschema root() {
    return subschemas.of(start);
  }

  /** The properties of an object in their order, and then any key that is only required. */
  public Map<String, Subschema> propertiesOf(Outline object) {
    Map<String, Subschema> properties = new LinkedHashMap<>(object.properties);
    if (!object.properties.isEmpty() || !object.describesOtherKeys()) {
      object.required.forEach(key -> properties.putIfAbsent(key, object.otherValues));
    }
    return properties;
  }

  /** The values of an object under all of its keys, as a map would hold them. */
  public Subschema valuesOf(Outline object) {
    List<Subschema> values = new ArrayList<>(object.properties.values());
    if (values.isEmpty() || object.describesOtherKeys()) {
      values.add(object.otherValues);
    }
    return subschemas.anyOf(values);
  }

  public Subschema anyOf(List<Subschema> branches) {
    return subschemas.anyOf(branches);
  }

  public Outline outline(Subschema schema) {
    return evaluator.outline(schema);
  }

  /**
   * The outline of the objects that have one of some values under a path of keys. It lacks the
   * branches whose {@code const} or {@code enum} there has none of them, and is absent if all are
   * so.
   */
  public Optional<Outline> outlineWhere(Subschema schema, List<String> keys, Set<String> values) {
    Predicate<Outline> isRuledOut = branch -> rulesOut(branch, keys, values);
    return Optional.of(
            new OutlineEvaluator(resolver, subschemas, limits, isRuledOut).outline(schema))
        .filter(outline -> !outline.isImpossible() && !isRuledOut.test(outline));
  }

  private boolean rulesOut(Outline object, List<String> keys, Set<String> values) {
    Set<String> constants = constantsAt(object, keys);
    return !constants.isEmpty() && Collections.disjoint(constants, values);
  }

  /** What {@code const} or {@code enum} allows under a path of keys. Empty if any value will do. */
  public Set<String> constantsAt(Outline object, List<String> keys) {
    Outline value = object;
    for (String key : keys) {
      value = outline(value.properties.getOrDefault(key, Subschema.ANY));
      if (value.conditional) {
        return Set.of();
      }
    }
    return Collections.unmodifiableSet(value.constants);
  }
}

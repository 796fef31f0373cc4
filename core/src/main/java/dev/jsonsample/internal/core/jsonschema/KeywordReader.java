package dev.jsonsample.internal.core.jsonschema;

import static dev.jsonsample.internal.core.jsonschema.JsonSchemaException.expected;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.schema.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the keywords of one schema object that bear on types. The drafts renamed keywords but gave
 * none of these a second meaning, so it takes those of every draft.
 */
final class KeywordReader {
  private static final Map<String, List<Kind>> TYPES =
      Map.ofEntries(
          Map.entry("null", List.of(Kind.NULL)),
          Map.entry("boolean", List.of(Kind.BOOLEAN)),
          Map.entry("integer", List.of(Kind.INTEGER)),
          Map.entry("number", List.of(Kind.INTEGER, Kind.FRACTION)),
          Map.entry("string", List.of(Kind.TEXT)),
          Map.entry("array", List.of(Kind.ARRAY)),
          Map.entry("object", List.of(Kind.OBJECT)));

  /** OpenAPI calls Base64 {@code byte}. */
  private static final Map<String, Scalar> FORMATS =
      Map.of("date", Scalar.DATE, "date-time", Scalar.TIMESTAMP, "byte", Scalar.BINARY);

  private static final Pattern INTEGER = Pattern.compile("-?\\d+");

  private final JsonValue schema;
  private final Subschemas subschemas;

  KeywordReader(JsonValue schema, Subschemas subschemas) {
    this.schema = schema;
    this.subschemas = subschemas;
  }

  /** What the object says itself, without its references and {@link #applicators}. */
  Outline ownOutline() {
    Outline outline = new Outline();
    outline.description = schema.stringAt("description").strip();
    outline.constants = listedValues().map(JsonValue::text).collect(toSet());
    outline.textType = textType();
    if (outline.textType != Scalar.STRING) {
      outline.kinds.put(Kind.TEXT, schema);
    }
    readObjectKeywords(outline);
    readArrayKeywords(outline);
    Map<Kind, JsonValue> stated = statedKinds();
    if (!stated.isEmpty()) {
      outline.kinds = stated;
      outline.typed = true;
    }
    return outline;
  }

  private Scalar textType() {
    JsonValue media = schema.get("media"); // Draft 4 has the encoding there.
    String encoding =
        media == null ? schema.stringAt("contentEncoding") : media.stringAt("binaryEncoding");
    return encoding.equalsIgnoreCase("base64")
        ? Scalar.BINARY
        : FORMATS.getOrDefault(schema.stringAt("format"), Scalar.STRING);
  }

  /** The kinds of {@code type} or, without one, those of the values that are listed. */
  private Map<Kind, JsonValue> statedKinds() {
    Map<Kind, JsonValue> kinds = new LinkedHashMap<>();
    JsonValue type = schema.get("type");
    if (type == null) {
      listedValues().forEach(value -> kinds.putIfAbsent(kindOf(value), value));
      return kinds;
    }
    for (JsonValue name : type.isArray() ? type.children() : List.of(type)) {
      List<Kind> named = TYPES.get(name.text());
      if (named == null) {
        throw expected("one of object, array, string, number, integer, boolean and null", name);
      }
      named.forEach(kind -> kinds.putIfAbsent(kind, name));
    }
    return kinds;
  }

  private Stream<JsonValue> listedValues() {
    return Stream.concat(Stream.ofNullable(schema.get("const")), elements("enum").stream());
  }

  private static Kind kindOf(JsonValue value) {
    if (value.isObject() || value.isArray()) {
      return value.isObject() ? Kind.OBJECT : Kind.ARRAY;
    }
    if (value.isNull() || value.isBoolean()) {
      return value.isNull() ? Kind.NULL : Kind.BOOLEAN;
    }
    if (value.isString()) {
      return Kind.TEXT;
    }
    return INTEGER.matcher(value.text()).matches() ? Kind.INTEGER : Kind.FRACTION;
  }

  private void readObjectKeywords(Outline outline) {
    members("properties").forEach(each -> outline.properties.put(each.key(), subschemas.of(each)));
    JsonValue required = schema.get("required");
    // Many schemas keep draft 3's "required": true on a property, where validators pass over it.
    if (required != null && !required.isBoolean()) {
      for (JsonValue key : elements("required")) {
        outline.required.add(checked(key, JsonValue::isString, "the name of a property").text());
      }
    }
    List<Subschema> others = subschemas.eachOf(members("patternProperties"));
    List<Subschema> additional = firstOf("additionalProperties", "unevaluatedProperties");
    outline.takesAnyKey = additional.stream().anyMatch(Subschema::isSpecific);
    others.addAll(additional);
    if (!others.isEmpty()) {
      outline.otherValues = subschemas.anyOf(others);
    }
    if (outline.hasProperties() || !outline.required.isEmpty() || !others.isEmpty()) {
      outline.kinds.put(Kind.OBJECT, schema);
      outline.sources.add(schema);
    }
  }

  private void readArrayKeywords(Outline outline) {
    JsonValue items = schema.get("items");
    boolean itemsIsTuple = items != null && items.isArray(); // Before 2020-12 and prefixItems.
    outline.tuple = subschemas.eachOf(elements(itemsIsTuple ? "items" : "prefixItems"));
    List<Subschema> all = new ArrayList<>(outline.tuple);
    all.addAll(firstOf(itemsIsTuple ? "additionalItems" : "items", "unevaluatedItems"));
    if (!all.isEmpty()) {
      outline.items = subschemas.anyOf(all);
      outline.kinds.put(Kind.ARRAY, schema);
      outline.sources.add(schema);
    }
  }

  /** The other subschemas that apply to the same value, as those of {@code allOf} do. */
  List<Subschema> applicators() {
    List<Subschema> all = subschemas.eachOf(elements("allOf"));
    for (String keyword : List.of("anyOf", "oneOf")) {
      if (!elements(keyword).isEmpty()) {
        all.add(subschemas.anyOf(subschemas.eachOf(elements(keyword))));
      }
    }
    List<Subschema> condition = firstOf("if");
    if (!condition.isEmpty()) {
      condition.addAll(firstOf("then"));
      Subschema otherwise = firstOf("else").stream().findAny().orElse(Subschema.UNMENTIONED);
      all.add(subschemas.anyOf(List.of(subschemas.allOf(condition), otherwise)));
    }
    Stream.concat(members("dependentSchemas").stream(), members("dependencies").stream())
        .filter(dependent -> !dependent.isArray()) // That lists keys, which only validates.
        .forEach(dependent -> all.add(subschemas.sometimes(subschemas.of(dependent))));
    return all;
  }

  /** The reference, if there is one. A dynamic one is followed as if it were plain. */
  @Nullable JsonValue reference() {
    return Stream.of("$ref", "$dynamicRef", "$recursiveRef")
        .map(schema::get)
        .filter(Objects::nonNull)
        .map(reference -> checked(reference, JsonValue::isString, "a reference, as a string"))
        .findFirst()
        .orElse(null);
  }

  /** OpenAPI 3.0 and 2.0 have no type null, and say this instead. */
  @Nullable JsonValue nullable() {
    JsonValue flag = schema.get(schema.get("nullable") != null ? "nullable" : "x-nullable");
    return flag != null && flag.isTrue() ? flag : null;
  }

  /** A list of the subschema under the first of these keywords that is there, or an empty one. */
  private List<Subschema> firstOf(String... keywords) {
    List<Subschema> found = new ArrayList<>();
    Stream.of(keywords)
        .map(schema::get)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(value -> found.add(subschemas.of(value)));
    return found;
  }

  private Collection<JsonValue> members(String keyword) {
    JsonValue value = schema.get(keyword);
    return value == null ? List.of() : checked(value, JsonValue::isObject, "an object").children();
  }

  private Collection<JsonValue> elements(String keyword) {
    JsonValue value = schema.get(keyword);
    return value == null ? List.of() : checked(value, JsonValue::isArray, "an array").children();
  }

  private static JsonValue checked(JsonValue value, Predicate<JsonValue> test, String what) {
    if (!test.test(value)) {
      throw expected(what, value);
    }
    return value;
  }
}

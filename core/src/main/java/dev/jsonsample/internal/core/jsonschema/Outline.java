package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.schema.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Subschema} says of a value, one level deep, with its references followed and its
 * branches merged. A new outline takes any value. Whoever makes one fills it in, and nothing
 * changes it after that.
 */
public final class Outline {
  private static final String FILE_ENDING = "([._-]schema)?(\\.json)?(\\.gz)?$";
  private static final Set<String> UNNAMED = Set.of("items", "additionalProperties", "schema");

  /** The JSON types, each with a place that gives it. A number is an INTEGER or a FRACTION. */
  Map<Kind, JsonValue> kinds = new LinkedHashMap<>();

  /**
   * Whether the kinds are stated, as by {@code type}. Otherwise they are only what other keywords
   * imply, as {@code properties} implies an object, and with no kinds any value will do.
   */
  boolean typed;

  /** Whether this holds in some branches only, so that it cannot narrow what holds in all. */
  boolean conditional;

  /** The texts of the values that {@code enum} or {@code const} allows. Empty if any will do. */
  Set<String> constants = Set.of();

  Scalar textType = Scalar.STRING;
  Map<String, Subschema> properties = new LinkedHashMap<>();
  Set<String> required = new LinkedHashSet<>();

  /** The values under keys that {@link #properties} lacks. */
  Subschema otherValues = Subschema.ANY;

  /** Whether those values hold for any key, and not just for the keys that fit a pattern. */
  boolean takesAnyKey;

  /** The elements of an array, whatever their position. */
  Subschema items = Subschema.ANY;

  List<Subschema> tuple = List.of();
  String description = "";

  /** The target of the {@code $ref} that gives all of the properties, if one does. */
  @Nullable JsonValue definition;

  /** Whether other schema objects say more of those properties than the definition does. */
  boolean narrowed;

  /** The schema objects that describe what is inside the value. */
  Set<JsonValue> sources = new LinkedHashSet<>();

  Outline() {}

  /** A shallow copy, whose collections are to be replaced and not changed. */
  Outline copy() {
    Outline copy = new Outline();
    copy.kinds = kinds;
    copy.typed = typed;
    copy.conditional = conditional;
    copy.constants = constants;
    copy.textType = textType;
    copy.properties = properties;
    copy.required = required;
    copy.otherValues = otherValues;
    copy.takesAnyKey = takesAnyKey;
    copy.items = items;
    copy.tuple = tuple;
    copy.description = description;
    copy.definition = definition;
    copy.narrowed = narrowed;
    copy.sources = sources;
    return copy;
  }

  /** The kinds that are stated or implied, each with its place. Empty if any value will do. */
  public Map<Kind, JsonValue> kinds() {
    return Collections.unmodifiableMap(kinds);
  }

  /** One kind for each JSON type but null. More than one has no common type but STRING. */
  public List<Kind> jsonTypes() {
    List<Kind> types = new ArrayList<>(kinds.keySet());
    types.removeIf(
        kind -> kind == Kind.NULL || (kind == Kind.INTEGER && kinds.containsKey(Kind.FRACTION)));
    return types;
  }

  boolean mayBe(Kind kind) {
    return kinds.isEmpty() ? !typed : kinds.containsKey(kind);
  }

  public boolean allowsNull() {
    return !typed || conditional || kinds.containsKey(Kind.NULL);
  }

  /** Whether no value fits, as under {@code false}. */
  public boolean isImpossible() {
    return typed && kinds.isEmpty();
  }

  /** The type of the value if it is a string: STRING, DATE, TIMESTAMP or BINARY. */
  public Scalar textType() {
    return textType;
  }

  public boolean hasProperties() {
    return !properties.isEmpty();
  }

  public boolean requires(String key) {
    return required.contains(key);
  }

  /** Whether the schema describes the values of keys that it does not list. */
  public boolean describesOtherKeys() {
    return otherValues.isSpecific();
  }

  public boolean describesItems() {
    return items.isSpecific();
  }

  public Subschema items() {
    return items;
  }

  /** The first elements of an array by position, if the schema gives them so. */
  public List<Subschema> tuple() {
    return tuple;
  }

  /** An object whose properties are the elements of this tuple, under keys for their positions. */
  public Outline withTupleAsProperties(IntFunction<String> keyOf) {
    Outline object = copy();
    object.properties = new LinkedHashMap<>();
    tuple.forEach(item -> object.properties.put(keyOf.apply(object.properties.size()), item));
    return object;
  }

  public String description() {
    return description;
  }

  public @Nullable JsonValue definition() {
    return definition;
  }

  /** What the definition is called: the last key of its pointer, or the stem of its file's name. */
  public String definitionName() {
    if (definition == null) {
      return "";
    }
    JsonValue parent = definition.parent();
    if (parent == null) {
      return definition
          .document()
          .name()
          .replaceFirst("(?s)^.*/", "")
          .replaceFirst(FILE_ENDING, "");
    }
    // An index or a keyword, as in #/oneOf/0 or #/properties/tags/items, is no name.
    return parent.isArray() || UNNAMED.contains(definition.key()) ? "" : definition.key();
  }

  /**
   * The schema objects that describe what is inside the value. A value whose sources include all
   * those of a value around it holds yet another like itself, and so on without end.
   */
  public Set<JsonValue> sources() {
    return Collections.unmodifiableSet(sources);
  }
}

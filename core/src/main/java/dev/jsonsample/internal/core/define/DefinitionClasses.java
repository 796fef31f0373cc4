package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.jsonschema.Subschema;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes one named class of the structs that come from one {@code $ref} target and have the same
 * fields. Uses may differ in what they require, through an {@code allOf}; the class then requires
 * what all of them do.
 */
final class DefinitionClasses {
  /** The schema object of each struct: the target of its reference, or else its own. */
  private final Map<FieldPath, JsonValue> origins = new HashMap<>();

  private final Map<JsonValue, String> definitionNames = new HashMap<>();

  /** A number for each distinct shape, so that comparing two takes no walk through them. */
  private final Map<List<Object>, Integer> shapeIds = new HashMap<>();

  private final Map<FieldPath, Integer> classIds = new HashMap<>();

  void add(FieldPath struct, Subschema subschema, Outline outline) {
    JsonValue origin = outline.definition() == null ? subschema.place() : outline.definition();
    if (origin != null) {
      origins.put(struct, origin);
    }
    if (!outline.definitionName().isEmpty()) {
      definitionNames.put(origin, outline.definitionName());
    }
  }

  /** The record, with the structs of each class made equal. */
  Struct unify(Struct record) {
    shapeOf(SchemaNode.root(record));
    Map<Object, Field> merged = new HashMap<>();
    for (SchemaNode node : SchemaNode.root(record).preOrder()) {
      if (node.field() != null) {
        merged.merge(
            placeInClass(node.path()),
            node.field(),
            (first, next) -> first.with(FieldRule.REQUIRED, first.required() && next.required()));
      }
    }
    return (Struct)
        record.rewriteStructs(
            (path, fields) ->
                fields.stream()
                    .map(
                        field ->
                            Objects.requireNonNull(
                                    merged.get(placeInClass(path.child(field.key()))))
                                .withType(field.type()))
                    .collect(toList()));
  }

  /** Equal for types that differ only in the rules of their fields. */
  private int shapeOf(SchemaNode node) {
    List<Object> shape = new ArrayList<>();
    shape.add(node.type().isContainer() ? node.type().getClass() : node.type());
    for (SchemaNode child : node.children()) {
      shape.add(List.of(child.path().isElement() ? "" : child.path().key(), shapeOf(child)));
    }
    JsonValue origin = origins.get(node.path());
    boolean isNamed = definitionNames.containsKey(origin);
    if (isNamed) {
      shape.add(origin);
    }
    int id = shapeIds.computeIfAbsent(shape, unused -> shapeIds.size());
    if (isNamed) {
      classIds.put(node.path(), id);
    }
    return id;
  }

  /** The nearest named class above a path, and the steps from there. */
  private Object placeInClass(FieldPath path) {
    if (path.isRoot()) {
      return path;
    }
    Integer id = classIds.get(path.parent());
    Object parent = id == null ? placeInClass(path.parent()) : id;
    return path.isElement() ? List.of(parent) : List.of(parent, path.key());
  }

  /**
   * The class name at each path of a unified record. Of classes that would have one name, the one
   * nearest the record gets it, and the others get {@code _2}, {@code _3} and so on.
   */
  Map<FieldPath, String> names(Struct record, String pojo) {
    Set<String> taken = new HashSet<>(Set.of(comparable(pojo)));
    Map<String, Integer> lastSuffixes = new HashMap<>();
    Map<Integer, String> byClass = new HashMap<>();
    Map<FieldPath, String> names = new HashMap<>();
    List<SchemaNode> nodes = SchemaNode.root(record).preOrder();
    nodes.sort(comparingInt(node -> node.path().depth()));
    for (SchemaNode node : nodes) {
      Integer id = classIds.get(node.path());
      if (id != null && !byClass.containsKey(id)) {
        String definition = Objects.requireNonNull(definitionNames.get(origins.get(node.path())));
        String name = classNameOf(definition);
        String free = name;
        while (!taken.add(comparable(free))) {
          free = name + "_" + lastSuffixes.merge(name, 2, (last, two) -> last + 1);
        }
        byClass.put(id, free);
      }
      if (id != null) {
        names.put(node.path(), byClass.get(id));
      }
    }
    return names;
  }

  static String classNameOf(String definition) {
    String words = NameWords.of(definition).upperCamel();
    return Character.isDigit(words.charAt(0)) ? "_" + words : words;
  }

  /** Names that are equal in this form could share a class file or a constant. */
  private static String comparable(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }
}

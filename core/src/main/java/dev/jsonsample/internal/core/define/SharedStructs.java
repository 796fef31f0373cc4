package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Says which paths of a finished schema stand for one class. Equal structs with one type name do,
 * and so does everything inside them. The first of such paths is the <i>canonical</i> one: if
 * {@code after} and {@code before} share a name, that of {@code before.id} is {@code after.id}.
 */
public final class SharedStructs {
  private final Map<FieldPath, String> typeNames;
  private final Set<String> sharedNames;
  private final Set<String> definitionNames;
  private final Map<String, SchemaNode> firstByName = new HashMap<>();
  private final Map<FieldPath, FieldPath> firstByPath = new HashMap<>();

  /** Finds the shared structs of the schema's record. */
  public SharedStructs(SampleSchema schema) {
    this.typeNames = schema.typeNames;
    this.sharedNames = new HashSet<>(schema.sharedNames);
    this.definitionNames = schema.definitionNames;
    visit(SchemaNode.root(schema.record));
  }

  private void visit(SchemaNode node) {
    String name = node.type() instanceof Struct ? typeNames.get(node.path()) : null;
    SchemaNode first = name == null ? null : firstByName.putIfAbsent(name, node);
    if (first != null && first.type().equals(node.type())) {
      sharedNames.add(name);
      firstByPath.put(node.path(), first.path());
    } else {
      node.children().forEach(this::visit);
    }
  }

  /** The canonical path of the struct at this path. */
  public FieldPath structPath(FieldPath path) {
    FieldPath here = fieldPath(path);
    return firstByPath.getOrDefault(here, here);
  }

  /** The canonical path of a field or an element. Two fields that hold one class stay apart. */
  public FieldPath fieldPath(FieldPath path) {
    if (path.isRoot() || firstByPath.isEmpty()) {
      return path;
    }
    return SharedMarks.sameStep(structPath(path.parent()), path);
  }

  /** The type name at a canonical path, if that path is not or may not stay its only one. */
  public Optional<String> sharedNameAt(FieldPath struct) {
    return Optional.ofNullable(typeNames.get(struct)).filter(sharedNames::contains);
  }

  /** The type name at a path, if a JSON Schema's definition gives it and no hint does. */
  public Optional<String> definitionNameAt(FieldPath struct) {
    return Optional.ofNullable(typeNames.get(struct)).filter(definitionNames::contains);
  }
}

package dev.jsonsample.internal.core.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A type at its path in a record: the record itself, a field, or the elements of an array or a map.
 * It lets code walk a schema without asking what kind each type is.
 */
public final class SchemaNode {
  private final FieldPath path;
  private final Type type;
  private final @Nullable Field field;
  private final FieldRules rules;

  private SchemaNode(FieldPath path, Type type, @Nullable Field field, FieldRules rules) {
    this.path = path;
    this.type = type;
    this.field = field;
    this.rules = rules;
  }

  public static SchemaNode root(Struct record) {
    return new SchemaNode(FieldPath.ROOT, record, null, FieldRules.NONE);
  }

  public FieldPath path() {
    return path;
  }

  public Type type() {
    return type;
  }

  /** The field here, or null for the record and for elements. */
  public @Nullable Field field() {
    return field;
  }

  /** The rules of the nearest field, which reach through its arrays and maps. */
  public FieldRules rules() {
    return rules;
  }

  /** Whether this is a required field. The elements of a required array are not required. */
  public boolean isRequired() {
    return field != null && field.required();
  }

  /** How a date or time is written here. Empty for ISO-8601, and for an array or a map. */
  public String format() {
    return type.element() == null ? rules.get(FieldRule.FORMAT) : "";
  }

  /** The fields of a struct, or the one node of an array's or a map's elements. */
  public List<SchemaNode> children() {
    Type element = type.element();
    if (element != null) {
      return List.of(new SchemaNode(path.element(), element, null, rules));
    }
    List<SchemaNode> children = new ArrayList<>();
    for (Field child : type.fields()) {
      children.add(new SchemaNode(path.child(child.key()), child.type(), child, child.rules()));
    }
    return children;
  }

  /** This node and all below it, in the schema's order, each before those inside it. */
  public List<SchemaNode> preOrder() {
    List<SchemaNode> nodes = new ArrayList<>();
    forEach(nodes::add);
    return nodes;
  }

  private void forEach(Consumer<SchemaNode> action) {
    action.accept(this);
    children().forEach(child -> child.forEach(action));
  }
}

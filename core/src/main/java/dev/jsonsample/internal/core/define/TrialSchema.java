package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The schema that one trial of {@link HintResolver} gave, in which it looks for paths. */
final class TrialSchema {
  private final SampleSchema schema;
  private final Map<FieldPath, SchemaNode> nodes = new LinkedHashMap<>();

  TrialSchema(SampleSchema schema) {
    this.schema = schema;
    root().preOrder().forEach(node -> nodes.put(node.path(), node));
  }

  SchemaNode root() {
    return SchemaNode.root(schema.record);
  }

  /** In the schema's order. */
  Set<FieldPath> paths() {
    return nodes.keySet();
  }

  boolean isStruct(FieldPath path) {
    SchemaNode node = nodes.get(path);
    return node != null && node.type() instanceof Struct;
  }

  /** Whether a struct could stand here, because the samples have only null or {@code {}}. */
  boolean isOpen(SchemaNode node) {
    FieldPath path = node.path();
    boolean emptyObject =
        node.type() instanceof MapOf && schema.untypedPaths.contains(path.element());
    return (emptyObject || schema.untypedPaths.contains(path))
        && !schema.hintedPaths.contains(path);
  }

  /** What a type name at this node would name: the node inside all of its arrays and maps. */
  SchemaNode innermost(SchemaNode node) {
    return node.type().element() == null || isOpen(node) ? node : innermost(node.children().get(0));
  }
}

package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A {@link SampleSchema} keeps names and marks, such as "untyped", by path. Those of a shared class
 * are worked out at its first path, and this copies them to the others.
 */
final class SharedMarks {
  private final Map<FieldPath, FieldPath> firstPaths = new HashMap<>();

  /** Notes that a struct is of the class whose marks are below {@code first}. */
  void add(FieldPath struct, FieldPath first) {
    firstPaths.put(struct, first);
  }

  void copyToEveryPath(SampleSchema schema) {
    if (!firstPaths.isEmpty()) {
      copyBelow(schema, SchemaNode.root(schema.record), FieldPath.ROOT);
    }
  }

  private void copyBelow(SampleSchema schema, SchemaNode parent, FieldPath source) {
    for (SchemaNode node : parent.children()) {
      FieldPath to = node.path();
      FieldPath from = sameStep(source, to);
      copyMarks(schema, from, to);
      for (Map<FieldPath, String> names : List.of(schema.propertyNames, schema.typeNames)) {
        String name = names.get(from);
        names.compute(to, (path, earlier) -> name);
      }
      copyBelow(schema, node, firstPaths.getOrDefault(from, from));
    }
  }

  /** Gives one path the marks of another. */
  static void copyMarks(SampleSchema schema, FieldPath from, FieldPath to) {
    for (Set<FieldPath> marked :
        List.of(schema.untypedPaths, schema.mixedPaths, schema.hintedPaths)) {
      if (marked.contains(from)) {
        marked.add(to);
      } else {
        marked.remove(to);
      }
    }
  }

  /** The parent with the last step of another path. */
  static FieldPath sameStep(FieldPath parent, FieldPath other) {
    return other.isElement() ? parent.element() : parent.child(other.key());
  }
}

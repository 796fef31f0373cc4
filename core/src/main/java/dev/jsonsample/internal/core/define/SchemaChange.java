package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One difference between two schemas. */
final class SchemaChange {
  final FieldPath path;

  /** What happened at the path, such as "was removed". */
  final String description;

  /** Whether data or code that suits the old schema may not suit the new one. */
  final boolean breaking;

  private SchemaChange(SchemaNode node, String description, boolean breaking) {
    this.path = node.path();
    this.description = description;
    this.breaking = breaking;
  }

  static List<SchemaChange> between(Struct before, Struct after) {
    List<SchemaChange> changes = new ArrayList<>();
    compare(SchemaNode.root(before), SchemaNode.root(after), changes);
    return changes;
  }

  private static void compare(SchemaNode before, SchemaNode after, List<SchemaChange> changes) {
    if (isRequired(after) != isRequired(before)) {
      String description = isRequired(after) ? "became required" : "became optional";
      changes.add(new SchemaChange(after, description, isRequired(after)));
    }
    Type old = before.type();
    Type now = after.type();
    // Two containers of one kind are compared by their children.
    if (old.getClass() != now.getClass() || (!old.isContainer() && !old.equals(now))) {
      String description =
          "changed from " + Excerpt.shorten(old.ddl()) + " to " + Excerpt.shorten(now.ddl());
      changes.add(new SchemaChange(after, description, true));
      return;
    }
    Map<FieldPath, SchemaNode> unmatched = new LinkedHashMap<>();
    after.children().forEach(child -> unmatched.put(child.path(), child));
    for (SchemaNode child : before.children()) {
      SchemaNode match = unmatched.remove(child.path());
      if (match == null) {
        changes.add(new SchemaChange(child, "was removed", true));
      } else {
        compare(child, match, changes);
      }
    }
    for (SchemaNode added : unmatched.values()) {
      String description = isRequired(added) ? "was added as a required field" : "was added";
      changes.add(new SchemaChange(added, description, isRequired(added)));
    }
  }

  private static boolean isRequired(SchemaNode node) {
    Field field = node.field();
    return field != null && field.required();
  }
}

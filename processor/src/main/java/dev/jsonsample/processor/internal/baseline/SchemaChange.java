package dev.jsonsample.processor.internal.baseline;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One difference between two schemas.
 *
 * @param description what happened at the path, such as "was removed"
 * @param breaking whether data or code that suits the old schema may not suit the new one
 */
record SchemaChange(FieldPath path, String description, boolean breaking) {
  static List<SchemaChange> between(Struct before, Struct after) {
    List<SchemaChange> changes = new ArrayList<>();
    compareFields(FieldPath.ROOT, before, after, changes);
    return changes;
  }

  private static void compare(FieldPath path, Type before, Type after, List<SchemaChange> changes) {
    if (before instanceof Struct old && after instanceof Struct now) {
      compareFields(path, old, now, changes);
    } else if (before instanceof ArrayOf old && after instanceof ArrayOf now) {
      compare(path.element(), old.element(), now.element(), changes);
    } else if (before instanceof MapOf old && after instanceof MapOf now) {
      compare(path.element(), old.element(), now.element(), changes);
    } else if (!before.equals(after)) {
      String description = "changed from " + brief(before) + " to " + brief(after);
      changes.add(new SchemaChange(path, description, true));
    }
  }

  private static void compareFields(
      FieldPath parent, Struct before, Struct after, List<SchemaChange> changes) {
    Map<String, Field> unmatched = new LinkedHashMap<>();
    after.fields().forEach(field -> unmatched.put(field.key(), field));
    for (Field old : before.fields()) {
      FieldPath path = parent.child(old.key());
      Field now = unmatched.remove(old.key());
      if (now == null) {
        changes.add(new SchemaChange(path, "was removed", true));
        continue;
      }
      if (now.required() != old.required()) {
        String description = now.required() ? "became required" : "became optional";
        changes.add(new SchemaChange(path, description, now.required()));
      }
      compare(path, old.type(), now.type(), changes);
    }
    for (Field added : unmatched.values()) {
      String description = added.required() ? "was added as a required field" : "was added";
      changes.add(new SchemaChange(parent.child(added.key()), description, added.required()));
    }
  }

  private static String brief(Type type) {
    return Excerpt.shorten(type.ddl());
  }
}

package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path in a record, and the same place as seen from the nearest {@code $ref} above it. */
final class DefinitionPath {
  static final DefinitionPath ROOT = new DefinitionPath(FieldPath.ROOT, List.of());

  final FieldPath path;

  /** Equal for two paths that lead to one place in one definition. */
  final Object inDefinition;

  private DefinitionPath(FieldPath path, Object inDefinition) {
    this.path = path;
    this.inDefinition = inDefinition;
  }

  /** A field of the struct here, which is that of a definition unless that is null. */
  DefinitionPath child(@Nullable JsonValue definition, String key) {
    return new DefinitionPath(
        path.child(key), List.of(definition == null ? inDefinition : definition, key));
  }

  DefinitionPath element() {
    return new DefinitionPath(path.element(), List.of(inDefinition));
  }
}

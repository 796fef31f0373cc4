package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path in a record, and the same place as seen from the nearest named class above it. */
final class DefinitionPath {
  static final DefinitionPath ROOT = new DefinitionPath(FieldPath.ROOT, List.of(), List.of());

  final FieldPath path;

  /** Equal for two paths that lead to one place in one class. */
  final Object inDefinition;

  /** The same for the field that holds this value, through any arrays and maps. */
  final Object field;

  private DefinitionPath(FieldPath path, Object inDefinition, Object field) {
    this.path = path;
    this.inDefinition = inDefinition;
    this.field = field;
  }

  /** A field of the struct here. {@code namedClass} stands for its class, if that has a name. */
  DefinitionPath child(@Nullable Object namedClass, String key) {
    Object place = List.of(namedClass == null ? inDefinition : namedClass, key);
    return new DefinitionPath(path.child(key), place, place);
  }

  DefinitionPath element() {
    return new DefinitionPath(path.element(), List.of(inDefinition), field);
  }
}

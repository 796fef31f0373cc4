package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The shared classes of one tree of hints, each as the {@link HintNode} that holds its fields. */
final class SharedClasses {
  private final Map<FieldPath, HintNode> byPath = new HashMap<>();
  private final Map<String, HintNode> byName = new LinkedHashMap<>();

  /** Takes the name of each struct that shares one. A class's node has the first of its paths. */
  SharedClasses(Map<FieldPath, String> names) {
    // A node is made before its path is entered, so that it is not its own shared class.
    names.forEach(
        (path, name) -> {
          HintNode shared =
              byName.computeIfAbsent(name, unused -> new HintNode(path, Anchor.ANNOTATION, this));
          shared.typeName = name;
          byPath.put(path, shared);
        });
  }

  Collection<HintNode> all() {
    return byName.values();
  }

  /** The class of the struct at this path, or null if it shares none. */
  @Nullable HintNode at(FieldPath struct) {
    return byPath.get(struct);
  }

  /** The name of the nearest shared class at or around a path. */
  Optional<String> nameAround(FieldPath path) {
    return path.isRoot()
        ? Optional.empty()
        : Optional.ofNullable(at(path))
            .map(shared -> shared.typeName)
            .or(() -> nameAround(path.parent()));
  }

  /** The path that a field has by way of the first struct of each class around it. */
  FieldPath firstPathOf(FieldPath field) {
    if (field.isRoot() || byPath.isEmpty()) {
      return field;
    }
    FieldPath parent = firstPathOf(field.parent());
    HintNode shared = at(parent);
    return SharedMarks.sameStep(shared == null ? parent : shared.path, field);
  }
}

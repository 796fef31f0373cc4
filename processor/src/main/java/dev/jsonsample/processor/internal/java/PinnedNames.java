package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.SharedStructs;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.processor.internal.java.Naming.Pin;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads and records the column, property and class names that a schema file keeps stable. Most can
 * be derived from its fields and the hints, so a field's metadata records a name only if an earlier
 * baseline, or a hint for another field, decided it. A name that a hint gives is not recorded,
 * since the hint has it.
 */
final class PinnedNames {
  private final Struct record;
  private final Naming withHints;
  private final Naming withoutHints;

  /** The names of a schema file with these fields. */
  PinnedNames(String pojo, Struct record, SharedStructs shared, Map<NameKey, String> hints) {
    this.record = record;
    this.withHints = Naming.of(pojo, record, shared, hints, Map.of());
    this.withoutHints =
        hints.isEmpty() ? withHints : Naming.of(pojo, record, shared, Map.of(), Map.of());
  }

  /** Each name that the file pins: the recorded one, or else the derived one. */
  Map<NameKey, Pin> read() {
    Map<NameKey, Pin> pins = new HashMap<>();
    withHints.names.forEach(
        (key, name) -> pins.put(key, new Pin(name.text(), /* recorded= */ false)));
    recorded().forEach((key, name) -> pins.put(key, new Pin(name, /* recorded= */ true)));
    pins.keySet().removeAll(withHints.hints.keySet());
    return pins;
  }

  /**
   * The names that the file would pin if there were no hints, where a hint for another field leads
   * to a different one. The file does not say whether that hint is older than itself.
   */
  Map<NameKey, String> displacedByHints() {
    Map<NameKey, String> displaced = new LinkedHashMap<>();
    withoutHints.names.forEach((key, name) -> displaced.put(key, name.text()));
    displaced.entrySet().removeIf(name -> name.getValue().equals(withHints.textOf(name.getKey())));
    displaced.keySet().removeAll(recorded().keySet());
    displaced.keySet().removeAll(withHints.hints.keySet());
    return displaced;
  }

  private Map<NameKey, String> recorded() {
    Map<NameKey, String> names = new HashMap<>();
    for (SchemaNode node : SchemaNode.root(record).preOrder()) {
      for (NameKind kind : NameKind.values()) {
        NameKey key = withHints.keyOf(kind, node.path());
        if (withHints.names.containsKey(key) && node.rules().has(kind.rule)) {
          names.put(key, node.rules().get(kind.rule));
        }
      }
    }
    return names;
  }

  /** The fields with the metadata that makes {@link #read} give these names. */
  Struct write(Naming given) {
    return (Struct)
        record.rewriteStructs(
            (parent, fields) ->
                fields.stream()
                    .map(field -> withNames(field, parent.child(field.key()), given))
                    .toList());
  }

  private Field withNames(Field field, FieldPath path, Naming given) {
    // A class is recorded on the field that holds its struct, through any arrays and maps.
    FieldPath innermost = path;
    for (Type inner = field.type().element(); inner != null; inner = inner.element()) {
      innermost = innermost.element();
    }
    Field named = field;
    for (NameKey key :
        List.of(
            given.keyOf(NameKind.COLUMN, path),
            given.keyOf(NameKind.PROPERTY, path),
            given.keyOf(NameKind.CLASS, innermost))) {
      if (given.names.containsKey(key) && !given.hints.containsKey(key)) {
        String name = given.textOf(key);
        if (!name.equals(withHints.textOf(key)) || !name.equals(withoutHints.textOf(key))) {
          named = named.with(key.kind().rule, name);
        }
      }
    }
    return named;
  }
}

package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.SharedStructs;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The column, property and class names chosen for a schema, with collisions and rejected names. */
final class Naming {
  /**
   * Two paths lead to one name, so one of them got a suffix.
   *
   * @param key what got the suffix
   * @param given the name that it got
   * @param owner what kept the name
   * @param wanted the name that both lead to
   */
  record Collision(NameKey key, String given, FieldPath owner, String wanted) {}

  /** A name from a hint or from the baseline that cannot be used, with a clause that says why. */
  record UnusableName(NameKey key, String name, String reason) {}

  /** A name that the baseline has, either recorded in it or derived from its fields. */
  record Pin(String name, boolean recorded) {}

  final SharedStructs shared;
  final Map<NameKey, String> hints;
  final Map<NameKey, Pin> pins;
  final Map<NameKey, Name> names = new LinkedHashMap<>();
  final List<Collision> columnCollisions = new ArrayList<>();

  /** The collisions of Java names, except those that a collision of columns causes. */
  final List<Collision> collisions = new ArrayList<>();

  final List<UnusableName> unusableHints = new ArrayList<>();
  final List<UnusableName> unusablePins = new ArrayList<>();

  private Naming(SharedStructs shared, Map<NameKey, String> hints, Map<NameKey, Pin> pins) {
    this.shared = shared;
    this.hints = hints;
    this.pins = pins;
  }

  /**
   * Names everything in the record of a POJO, where {@code pins} are the baseline's names. Names
   * are kept by canonical path, so a shared class has each once.
   */
  static Naming of(
      String pojo,
      Struct record,
      SharedStructs shared,
      Map<NameKey, String> hints,
      Map<NameKey, Pin> pins) {
    Naming naming = new Naming(shared, hints, pins);
    // In a baseline from before they were shared, the structs of one class may differ.
    Map<FieldPath, Set<FieldPath>> classes = new LinkedHashMap<>();
    for (SchemaNode struct : structsIn(record)) {
      FieldPath path = shared.structPath(struct.path());
      Set<FieldPath> fields = classes.computeIfAbsent(path, unused -> new LinkedHashSet<>());
      struct.type().fields().forEach(field -> fields.add(path.child(field.key())));
    }
    ClassNames.assign(pojo, classes.keySet().stream().skip(1).toList(), naming);
    classes.values().forEach(fields -> PropertyNames.assign(List.copyOf(fields), naming));
    return naming;
  }

  /** The record and then each struct in it, before those that the struct contains. */
  static List<SchemaNode> structsIn(Struct record) {
    return SchemaNode.root(record).preOrder().stream()
        .filter(node -> node.type() instanceof Struct)
        .toList();
  }

  /** The key under which the name for any path is kept. */
  NameKey keyOf(NameKind kind, FieldPath path) {
    return kind.at(kind == NameKind.CLASS ? shared.structPath(path) : shared.fieldPath(path));
  }

  Name get(NameKey key) {
    return Objects.requireNonNull(names.get(key));
  }

  String textOf(NameKey key) {
    return get(key).text();
  }

  /** Whether the column of the field at this path has another name than its key. */
  boolean renamesColumn(FieldPath path) {
    return !textOf(NameKind.COLUMN.at(path)).equals(path.key());
  }
}

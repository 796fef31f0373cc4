package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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

  final Map<NameKey, String> hints;
  final Map<NameKey, Pin> pins;
  final Map<NameKey, Name> names = new LinkedHashMap<>();
  final List<Collision> columnCollisions = new ArrayList<>();

  /** The collisions of Java names, except those that a collision of columns causes. */
  final List<Collision> collisions = new ArrayList<>();

  final List<UnusableName> unusableHints = new ArrayList<>();
  final List<UnusableName> unusablePins = new ArrayList<>();

  private Naming(Map<NameKey, String> hints, Map<NameKey, Pin> pins) {
    this.hints = hints;
    this.pins = pins;
  }

  /** Names everything in the record of a POJO, where {@code pins} are the baseline's names. */
  static Naming of(String pojo, Struct record, Map<NameKey, String> hints, Map<NameKey, Pin> pins) {
    Naming naming = new Naming(hints, pins);
    List<SchemaNode> structs = structsIn(record);
    ClassNames.assign(pojo, structs.stream().skip(1).map(SchemaNode::path).toList(), naming);
    for (SchemaNode struct : structs) {
      PropertyNames.assign(struct.children().stream().map(SchemaNode::path).toList(), naming);
    }
    return naming;
  }

  /** The record and then each struct in it, before those that the struct contains. */
  static List<SchemaNode> structsIn(Struct record) {
    return SchemaNode.root(record).preOrder().stream()
        .filter(node -> node.type() instanceof Struct)
        .toList();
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

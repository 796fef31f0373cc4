package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that an annotation's hints say about one field path. A hinted type is also given to the paths
 * inside it, so {@code a: ARRAY<INT>} and {@code a[]: INT} meet in one node, where they must agree.
 *
 * <p>Structs that share a type name have one set of nodes for their fields, in {@link
 * #sharedClass}. So a hint below one of them applies to all, and the nodes form a graph with no
 * cycle.
 */
final class HintNode {
  /** Inside a shared class, the path by way of the first struct of that class. */
  final FieldPath path;

  /** The path as an exact hint has it, which in a shared class may lead through another struct. */
  FieldPath writtenPath;

  /** The node that holds the fields of all structs with this one's name, if there are several. */
  final @Nullable HintNode sharedClass;

  /** The hint that names this path or, if none does, the first that passes through it. */
  Anchor anchor;

  /** The hints with no wildcard whose paths end here. */
  final List<HintRequest> exactHints = new ArrayList<>();

  /** Whether the path of such a hint ends here or below. */
  boolean onExactPath;

  /** The wildcard that gives the type, if one does. */
  @Nullable HintRequest wildcard;

  /** Whether a wildcard gives the type name. */
  boolean namedByWildcard;

  /** Whether this path, or one below it, belongs in the schema even if no sample has it. */
  boolean added;

  /** Whether a sample has the hinted number as a JSON string. */
  boolean quoted;

  // Null until a hint gives them. The first two are kept apart from the rules, which could not
  // tell a hint that gives the default value from no hint.
  @Nullable NumberStyle numberStyle;
  @Nullable Integer firstYear;
  @Nullable String name;
  @Nullable String typeName;

  /** Takes the values whose year the format would put in the first century. Null once reported. */
  @Nullable TemporalFormat twoDigitYears;

  final SharedClasses classes;
  final HintConflicts conflicts;

  private final Map<String, HintNode> fields = new LinkedHashMap<>();
  private Set<String> listedKeys = Set.of();
  private @Nullable HintNode element;
  private @Nullable Type type;
  private FieldRules rules = FieldRules.NONE;
  private boolean contradicted;

  HintNode(FieldPath path, Anchor anchor, SharedClasses classes) {
    this.path = path;
    this.writtenPath = path;
    this.anchor = anchor;
    this.classes = classes;
    this.sharedClass = classes.at(path);
    this.conflicts = new HintConflicts(path, classes);
  }

  /** The node that holds this one's fields. */
  private HintNode owner() {
    return sharedClass == null ? this : sharedClass;
  }

  @Nullable HintNode field(String key) {
    return owner().fields.get(key);
  }

  /** The nodes under keys, in the order in which the hints name them. */
  Collection<HintNode> fields() {
    return owner().fields.values();
  }

  @Nullable HintNode element() {
    return element;
  }

  /**
   * The hinted type, or null if it is left to inference. For what a container holds, ask the nodes
   * below: other hints may add to what this type says.
   */
  @Nullable Type type() {
    return type;
  }

  /** The hinted type, unless it is an array, a map or a struct. */
  @Nullable Type scalar() {
    return isContainer() ? null : type;
  }

  boolean isContainer() {
    return type != null && type.isContainer();
  }

  /** The hinted type as a message names it: a container without its content. */
  String typeText() {
    return String.valueOf(type).split("<", 2)[0];
  }

  /** The keys of a {@code STRUCT<...>}, in their order. Empty for any other node. */
  Set<String> listedKeys() {
    return owner().listedKeys;
  }

  /** Whether this is a {@code STRUCT<...>}, whose fields are given and not inferred. */
  boolean listsFields() {
    return !listedKeys().isEmpty();
  }

  /** Whether the key can be a field here. Only a {@code STRUCT<...>} excludes keys. */
  boolean admits(String key) {
    return !listsFields() || listedKeys().contains(key);
  }

  /** The hinted rules of this path, with those of the scalars in its arrays and maps. */
  FieldRules rules() {
    FieldRules here = firstYear == null ? rules : rules.with(FieldRule.FIRST_YEAR, firstYear);
    return element == null ? here : here.withAll(element.rules());
  }

  /** Whether the hinted type is a date or time. */
  boolean isTemporal() {
    return type != null && type.isTemporal();
  }

  boolean required() {
    return rules.get(FieldRule.REQUIRED);
  }

  List<HintNode> children() {
    List<HintNode> children = new ArrayList<>(fields());
    if (element != null) {
      children.add(element);
    }
    return children;
  }

  /** The node inside all of this one's arrays and maps. */
  HintNode innermost() {
    return element == null ? this : element.innermost();
  }

  /** The node of a path that is one step longer than this one's, made on first use. */
  HintNode child(FieldPath step, Anchor hint) {
    if (!step.isElement()) {
      HintNode owner = owner();
      return owner.fields.computeIfAbsent(
          step.key(), key -> new HintNode(owner.path.child(key), hint, classes));
    }
    if (element == null) {
      element = new HintNode(path.element(), hint, classes);
    }
    return element;
  }

  /** The node of a path that starts here, made on first use. */
  HintNode descend(FieldPath below, Anchor hint) {
    return below.isRoot() ? this : descend(below.parent(), hint).child(below, hint);
  }

  /** Returns true only the first time, so that each hint gets one such error. */
  boolean markContradicted() {
    boolean first = !contradicted;
    contradicted = true;
    return first;
  }

  /** Sets the type of this path, and of each path inside it that the type does not leave open. */
  void setType(Type given, HintRequest hint) {
    boolean agrees =
        type == null || (isContainer() ? type.getClass().isInstance(given) : type.equals(given));
    conflicts.check("type", hint, agrees, this::typeText);
    type = given;
    Type content = given.element();
    if (content != null && content != DdlParser.OPEN) {
      child(path.element(), hint.anchor).setType(content, hint);
    }
    Set<String> keys = new LinkedHashSet<>();
    for (Field field : given.fields()) {
      keys.add(field.key());
      HintNode node = child(path.child(field.key()), hint.anchor);
      node.setType(field.type(), hint);
      node.setFieldRules(field.required(), field.comment(), hint);
    }
    if (given instanceof Struct) {
      owner().setStruct(given, keys, hint);
    }
  }

  private void setStruct(Type struct, Set<String> keys, HintRequest hint) {
    type = struct;
    if (!keys.isEmpty()) {
      conflicts.check(
          "fields",
          hint,
          !listsFields() || keys.equals(listedKeys),
          () -> String.join(", ", listedKeys));
      listedKeys = listsFields() ? listedKeys : keys;
    }
  }

  void setWildcardTypeName(HintRequest hint) {
    typeName = conflicts.requireSame("type name", typeName, hint.typeName, hint);
    namedByWildcard = true;
    anchor = exactHints.isEmpty() ? hint.anchor : anchor;
  }

  void setFieldRules(boolean required, String comment, HintRequest hint) {
    rules = rules.with(FieldRule.REQUIRED, required || required());
    setText("comment", FieldRule.COMMENT, comment, hint);
  }

  /** Sets a rule, unless the text is empty. */
  void setText(String what, FieldRule<String> rule, String text, HintRequest hint) {
    if (!text.isEmpty()) {
      conflicts.requireSame(what, rules.has(rule) ? rules.get(rule) : null, text, hint);
      rules = rules.with(rule, text);
    }
  }
}

package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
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
 */
final class HintNode {
  final FieldPath path;

  /** The hint that names this path or, if none does, the first that passes through it. */
  Anchor anchor;

  /** Whether a hint's path ends here. */
  boolean explicit;

  /** Whether this path, or one below it, belongs in the schema even if no sample has it. */
  boolean added;

  /** Whether a sample has the hinted number as a JSON string. */
  boolean quoted;

  /** The keys of a {@code STRUCT<...>}, in their order. Empty for any other node. */
  Set<String> listedKeys = Set.of();

  // Null until a hint gives them. The first two are kept apart from the rules, which could not
  // tell a hint that gives the default value from no hint.
  @Nullable NumberStyle numberStyle;
  @Nullable Integer firstYear;
  @Nullable String name;
  @Nullable String typeName;

  /** Takes the values whose year the format would put in the first century. Null once reported. */
  @Nullable TemporalFormat twoDigitYears;

  private final Map<String, HintNode> fields = new LinkedHashMap<>();
  private @Nullable HintNode element;
  private @Nullable Type type;
  private FieldRules rules = FieldRules.NONE;
  private boolean contradicted;

  HintNode(FieldPath path, Anchor anchor) {
    this.path = path;
    this.anchor = anchor;
  }

  @Nullable HintNode field(String key) {
    return fields.get(key);
  }

  /** The nodes under keys, in the order in which the hints name them. */
  Collection<HintNode> fields() {
    return fields.values();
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

  /** Whether this is a {@code STRUCT<...>}, whose fields are given and not inferred. */
  boolean listsFields() {
    return !listedKeys.isEmpty();
  }

  /** Whether the key can be a field here. Only a {@code STRUCT<...>} excludes keys. */
  boolean admits(String key) {
    return listedKeys.isEmpty() || listedKeys.contains(key);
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
    List<HintNode> children = new ArrayList<>(fields.values());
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
      return fields.computeIfAbsent(step.key(), unused -> new HintNode(step, hint));
    }
    if (element == null) {
      element = new HintNode(step, hint);
    }
    return element;
  }

  /** Returns true only the first time, so that each hint gets one such error. */
  boolean markContradicted() {
    boolean first = !contradicted;
    contradicted = true;
    return first;
  }

  /** Sets the type of this path, and of each path inside it that the type does not leave open. */
  void setType(Type given, Anchor hint) {
    if (type != null && !(isContainer() ? type.getClass().isInstance(given) : type.equals(given))) {
      throw conflict("type", typeText());
    }
    type = given;
    Type content = given.element();
    if (content != null && content != DdlParser.OPEN) {
      child(path.element(), hint).setType(content, hint);
    }
    Set<String> keys = new LinkedHashSet<>();
    for (Field field : given.fields()) {
      keys.add(field.key());
      HintNode node = child(path.child(field.key()), hint);
      node.setType(field.type(), hint);
      node.setFieldRules(field.required(), field.comment());
    }
    if (listedKeys.isEmpty()) {
      listedKeys = keys;
    } else if (!keys.isEmpty() && !keys.equals(listedKeys)) {
      throw conflict("fields", String.join(", ", listedKeys));
    }
  }

  void setFieldRules(boolean required, String comment) {
    rules = rules.with(FieldRule.REQUIRED, required || required());
    setText("comment", FieldRule.COMMENT, comment);
  }

  /** Sets a rule, unless the text is empty. */
  void setText(String what, FieldRule<String> rule, String text) {
    if (!text.isEmpty()) {
      rules = rules.with(rule, requireSame(what, rules.has(rule) ? rules.get(rule) : null, text));
    }
  }

  /** Returns the given value, or throws if an earlier hint for this path gave another. */
  <T> T requireSame(String what, @Nullable T earlier, T given) {
    if (earlier != null && !earlier.equals(given)) {
      throw conflict(what, "\"" + earlier + "\"");
    }
    return given;
  }

  private InvalidHintException conflict(String what, String earlier) {
    return new InvalidHintException(
        "another hint gives " + path + " the " + what + " " + earlier, "Keep one of the two");
  }
}

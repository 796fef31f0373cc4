package dev.jsonsample.internal.core.define.hint;

import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the hints say about one path, and the nodes below it. A type is spread over the nodes
 * that it reaches, so {@code a: ARRAY<INT>} and {@code a[]: INT} meet in one node, and can refine
 * or contradict each other there. A node that has no {@link #form} leaves its type to inference.
 */
public final class HintNode {
  /** The outermost part of a hinted type. */
  public enum Form {
    SCALAR,
    ARRAY,
    MAP,
    STRUCT
  }

  /** The attributes of a hint that are plain text. */
  enum Attribute {
    FORMAT,
    NUMBER_STYLE,
    NAME,
    TYPE_NAME,
    COMMENT
  }

  private final FieldPath path;
  private final Map<String, HintNode> fields = new LinkedHashMap<>();
  private final Map<Attribute, String> attributes = new EnumMap<>(Attribute.class);
  private final Set<String> listedKeys = new LinkedHashSet<>();
  private @Nullable HintNode element;
  private @Nullable Form form;
  private @Nullable Type scalar;
  private Anchor anchor;
  private boolean written;
  private boolean required;
  private boolean added;

  HintNode(FieldPath path, Anchor anchor) {
    this.path = path;
    this.anchor = anchor;
  }

  public FieldPath path() {
    return path;
  }

  /** The hint that names this path or, if none does, the first that passes through it. */
  public Anchor anchor() {
    return anchor;
  }

  public @Nullable HintNode field(String key) {
    return fields.get(key);
  }

  /** The nodes under keys, in the order in which the hints name them. */
  public Collection<HintNode> fields() {
    return fields.values();
  }

  public @Nullable HintNode element() {
    return element;
  }

  public @Nullable Form form() {
    return form;
  }

  /** The hinted type, if it is a scalar or a decimal. */
  public @Nullable Type scalar() {
    return scalar;
  }

  public boolean isContainer() {
    return form != null && form != Form.SCALAR;
  }

  /** Whether this is a {@code STRUCT<...>}, whose fields are given and not inferred. */
  public boolean listsFields() {
    return !listedKeys.isEmpty();
  }

  /** Whether a key has a place here. Only a {@code STRUCT<...>} shuts keys out. */
  public boolean admits(String key) {
    return listedKeys.isEmpty() || listedKeys.contains(key);
  }

  /** How the hinted type is written, if it is a date or time. */
  public @Nullable TemporalFormat temporalFormat() {
    return scalar instanceof Scalar && ((Scalar) scalar).isTemporal()
        ? TemporalFormat.of((Scalar) scalar, attribute(Attribute.FORMAT))
        : null;
  }

  /** The {@code format} of a date or time, or empty. */
  public String format() {
    return attribute(Attribute.FORMAT);
  }

  /** How CSV writes the hinted number, if a {@code format} says. */
  public @Nullable NumberStyle numberStyle() {
    String example = attribute(Attribute.NUMBER_STYLE);
    return example.isEmpty() ? null : NumberStyle.of(example);
  }

  public boolean required() {
    return required;
  }

  /** Whether this path, or one below it, belongs in the schema even if no sample shows it. */
  public boolean added() {
    return added;
  }

  /** The text of an attribute, or empty. */
  String attribute(Attribute attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** The keys of a {@code STRUCT<...>}, in their order. Empty for any other node. */
  Set<String> listedKeys() {
    return listedKeys;
  }

  /** Whether a hint's own path ends here. */
  boolean isWritten() {
    return written;
  }

  /** The nodes one step down. */
  List<HintNode> children() {
    List<HintNode> children = new ArrayList<>(fields.values());
    if (element != null) {
      children.add(element);
    }
    return children;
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

  void markWritten(Anchor hint) {
    written = true;
    anchor = hint;
  }

  void markRequired() {
    required = true;
  }

  void markAdded() {
    added = true;
  }

  void setType(Form form, @Nullable Type scalar) {
    if (this.form != null && (this.form != form || !Objects.equals(this.scalar, scalar))) {
      throw alreadyGiven("type", typeText());
    }
    this.form = form;
    this.scalar = scalar;
  }

  void setListedKeys(Set<String> keys) {
    if (!listedKeys.isEmpty() && !listedKeys.equals(keys)) {
      throw alreadyGiven("fields", String.join(", ", listedKeys));
    }
    listedKeys.addAll(keys);
  }

  /** Sets an attribute, unless the text is empty. */
  void set(Attribute attribute, String text) {
    String earlier = text.isEmpty() ? null : attributes.putIfAbsent(attribute, text);
    if (earlier != null && !earlier.equals(text)) {
      String name = attribute.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      throw alreadyGiven(name, '"' + earlier + '"');
    }
  }

  /** The hinted type as a message names it. */
  public String typeText() {
    return String.valueOf(scalar == null ? form : scalar);
  }

  private InvalidHintException alreadyGiven(String what, String earlier) {
    return new InvalidHintException(
        "another hint gives " + path + " the " + what + " " + earlier, "Keep one of the two");
  }
}

package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the values at one path have looked like: the earliest example of each {@link ValueKind}, and
 * a profile of what is inside them. The examples alone give the same type as all the values would,
 * so a profile grows with the number of paths and not with the data.
 *
 * <p>An object whose keys are data is profiled <i>as a map</i>: the values of all its keys share
 * one profile. More data never undoes that, so profiles can be merged in any order.
 */
public final class ValueProfile implements Serializable {
  /** As many keys as one struct may have. One more makes the object a map. */
  public static final int MAX_KEYS = 2_000;

  private static final long serialVersionUID = 1;

  private final HashMap<ValueKind, ValueExample> examples = new HashMap<>();
  private final HashMap<String, ValueProfile> fields = new HashMap<>();
  private @Nullable ValueProfile elements;
  private @Nullable ValueProfile mapValues;
  private @Nullable ValueExample widestDecimal;
  private long count;

  /** The JSON kinds among the examples, a bit for each, since each value asks for its own. */
  private int jsonKinds;

  /** The sum of what callers have added, such as the number of records that had the path. */
  public long count() {
    return count;
  }

  public void addCount(long more) {
    count += more;
  }

  public boolean has(ValueKind kind) {
    return examples.containsKey(kind);
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave the JVMs of one job.
  public boolean has(Kind kind) {
    return (jsonKinds & (1 << kind.ordinal())) != 0;
  }

  /** Keeps the example, unless an earlier one of its kind is known. */
  @SuppressWarnings("EnumOrdinal")
  public void add(ValueKind kind, ValueExample example) {
    jsonKinds |= kind instanceof Kind ? 1 << ((Kind) kind).ordinal() : 0;
    examples.merge(kind, example, BinaryOperator.minBy(ValueExample.ORDER));
    if (kind == Kind.DECIMAL_INTEGER) {
      widenDecimal(example);
    }
  }

  private void widenDecimal(ValueExample example) {
    int wider = digitsOf(example) - decimalDigits();
    if (widestDecimal == null
        || wider > 0
        || (wider == 0 && ValueExample.ORDER.compare(example, widestDecimal) < 0)) {
      widestDecimal = example;
    }
  }

  /** The digits of the longest {@link Kind#DECIMAL_INTEGER}, or zero if there is none. */
  int decimalDigits() {
    return widestDecimal == null ? 0 : digitsOf(widestDecimal);
  }

  private static int digitsOf(ValueExample integer) {
    return integer.text().replace("-", "").length();
  }

  @Nullable ValueExample widestDecimal() {
    return widestDecimal;
  }

  /** The earliest example of each kind, in no order. */
  public Map<ValueKind, ValueExample> examples() {
    return Collections.unmodifiableMap(examples);
  }

  /** Where the earliest value of a kind stands. The profile must {@linkplain #has have} one. */
  public Location locationOf(ValueKind kind) {
    return Objects.requireNonNull(examples.get(kind)).location();
  }

  /** The earliest value of all, which is a null only if there is no other. */
  public ValueExample firstExample() {
    Comparator<Map.Entry<ValueKind, ValueExample>> nullLast =
        Comparator.comparing(entry -> entry.getKey() == Kind.NULL);
    return Collections.min(
            examples.entrySet(), nullLast.thenComparing(Map.Entry::getValue, ValueExample.ORDER))
        .getValue();
  }

  /** The profile of a key's values, or null if the key is new. */
  public @Nullable ValueProfile knownField(String key) {
    return mapValues == null ? fields.get(key) : mapValues;
  }

  /** The profile of a key's values, made on first use. */
  public ValueProfile field(String key) {
    if (isMap() || (fields.size() == MAX_KEYS && !fields.containsKey(key))) {
      return asMap();
    }
    return fields.computeIfAbsent(key, unused -> new ValueProfile());
  }

  /** A copy of the profiles by key, sorted as Spark sorts fields. A map has none. */
  public SortedMap<String, ValueProfile> fields() {
    return new TreeMap<>(fields);
  }

  public int fieldCount() {
    return fields.size();
  }

  /** The profile of the elements of the arrays here, made on first use. */
  public ValueProfile elements() {
    if (elements == null) {
      elements = new ValueProfile();
    }
    return elements;
  }

  /** The same, or null if it has not been made. */
  @Nullable ValueProfile knownElements() {
    return elements;
  }

  public boolean isMap() {
    return mapValues != null;
  }

  /** Treats the objects here as maps from now on, and returns the profile of all their values. */
  public ValueProfile asMap() {
    if (mapValues == null) {
      mapValues = new ValueProfile();
      fields.values().forEach(mapValues::merge);
      fields.clear();
    }
    return mapValues;
  }

  /** Adds all that the other profile has seen, and returns this one. */
  public ValueProfile merge(ValueProfile other) {
    count += other.count;
    other.examples.forEach(this::add);
    if (other.widestDecimal != null) {
      widenDecimal(other.widestDecimal);
    }
    other.fields.forEach((key, values) -> field(key).merge(values));
    if (other.elements != null) {
      elements().merge(other.elements);
    }
    if (other.mapValues != null) {
      asMap().merge(other.mapValues);
    }
    return this;
  }

  /** The profiles one step down, by their paths, if this one is at {@code path}. */
  public List<Map.Entry<FieldPath, ValueProfile>> children(FieldPath path) {
    List<Map.Entry<FieldPath, ValueProfile>> children = new ArrayList<>();
    fields().forEach((key, values) -> children.add(Map.entry(path.child(key), values)));
    Stream.of(elements, mapValues)
        .filter(Objects::nonNull)
        .forEach(values -> children.add(Map.entry(path.element(), values)));
    return children;
  }

  /** How many keys are kept here, at any depth. */
  public int keyCount() {
    return fields.size() + inner().mapToInt(ValueProfile::keyCount).sum();
  }

  /** Saves memory by making a map of the innermost object that holds half of the keys or more. */
  public void collapseWidest() {
    int total = keyCount();
    inner()
        .filter(values -> 2 * values.keyCount() >= total)
        .findFirst()
        .ifPresentOrElse(ValueProfile::collapseWidest, this::asMap);
  }

  private Stream<ValueProfile> inner() {
    return Stream.concat(
        fields.values().stream(), Stream.of(elements, mapValues).filter(Objects::nonNull));
  }
}

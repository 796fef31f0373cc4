package dev.jsonsample.internal.core.schema;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The value of each {@link FieldRule} for one field. Immutable. */
public final class FieldRules implements Serializable {
  public static final FieldRules NONE = new FieldRules(Map.of());

  private static final long serialVersionUID = 1;

  /** Kept in the stored form, so that entries which this version does not know survive. */
  private final TreeMap<String, Object> metadata;

  private FieldRules(Map<String, Object> metadata) {
    this.metadata = new TreeMap<>(metadata);
  }

  /**
   * The rules that a field's metadata holds. A number is kept as text; nested values are dropped.
   */
  public static FieldRules ofMetadata(Map<String, ?> metadata) {
    TreeMap<String, Object> kept = new TreeMap<>(metadata);
    kept.replaceAll((name, value) -> value instanceof Number ? value.toString() : value);
    kept.values().removeIf(value -> !(value instanceof String || value instanceof Boolean));
    return new FieldRules(kept);
  }

  /** The stored form, sorted by name. Each value is a string or a boolean. */
  public SortedMap<String, Object> toMetadata() {
    return Collections.unmodifiableSortedMap(metadata);
  }

  /**
   * The rule's value, or its default. This parses text, so a reader asks once and not per value.
   *
   * @throws IllegalArgumentException if the stored text is not valid for the rule
   */
  public <T> T get(FieldRule<T> rule) {
    Object stored = metadata.get(rule.name);
    return stored == null ? rule.absent : rule.parser.apply(stored.toString());
  }

  /** Whether the rule has a value other than its default. */
  public boolean has(FieldRule<?> rule) {
    return !get(rule).equals(rule.absent);
  }

  /** These rules with one changed. A default value is not stored. */
  public <T> FieldRules with(FieldRule<T> rule, T value) {
    TreeMap<String, Object> changed = new TreeMap<>(metadata);
    if (value.equals(rule.absent)) {
      changed.remove(rule.name);
    } else {
      changed.put(rule.name, value instanceof Boolean ? value : value.toString());
    }
    return new FieldRules(changed);
  }

  /** These rules, with each replaced that the others have. */
  public FieldRules withAll(FieldRules others) {
    TreeMap<String, Object> merged = new TreeMap<>(metadata);
    merged.putAll(others.metadata);
    return new FieldRules(merged);
  }

  /** The metadata name of some rule here that Spark's own readers would ignore. */
  public Optional<String> anyReadingRule() {
    return metadata.entrySet().stream()
        .filter(entry -> entry.getKey().startsWith(FieldRule.PREFIX))
        .filter(entry -> !entry.getKey().startsWith(FieldRule.NAME_PREFIX))
        .filter(entry -> !entry.getValue().equals(false) && !entry.getValue().equals(""))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldRules && metadata.equals(((FieldRules) other).metadata);
  }

  @Override
  public int hashCode() {
    return metadata.hashCode();
  }

  @Override
  public String toString() {
    return metadata.toString();
  }
}

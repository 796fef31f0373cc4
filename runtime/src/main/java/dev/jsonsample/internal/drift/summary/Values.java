package dev.jsonsample.internal.drift.summary;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The values met at one path: how many, what is inside them, and a <i>witness</i> for each sort of
 * value that inference tells apart, which is the earliest of that sort. The witnesses alone give
 * the same type as all the values would, so they serve both the report and the written sample.
 *
 * <p>Objects whose keys are data are <i>folded</i>: the values of all their keys are kept as one.
 * More data never undoes a fold, so it does not matter in which task or merge it happens.
 */
public final class Values implements Serializable {
  /** The sort of a null. Any other witness makes a better example. */
  public static final String NULL = "NULL";

  private static final long serialVersionUID = 1;

  /** As many as the processor takes in one object of a sample. */
  private static final int MAX_KEYS = 2_000;

  private static final int MAX_KEY_LENGTH = 1_000;

  private final HashMap<String, Example> witnesses = new HashMap<>();
  private final HashMap<String, Values> fields = new HashMap<>();
  private @Nullable Values elements;
  private @Nullable Values folded;
  private long count;

  public long count() {
    return count;
  }

  public void addCount(long more) {
    count += more;
  }

  public boolean has(String sort) {
    return witnesses.containsKey(sort);
  }

  /** Keeps the example as the witness of its sort, unless there is an earlier one. */
  public void witness(String sort, Example example) {
    witnesses.merge(sort, example, BinaryOperator.minBy(Example.ORDER));
  }

  public SortedMap<String, Example> witnesses() {
    return new TreeMap<>(witnesses);
  }

  /** The earliest value, and a null only if there is no other. */
  public Example example() {
    Comparator<Map.Entry<String, Example>> nullLast =
        Comparator.comparing(witness -> witness.getKey().equals(NULL));
    return Collections.min(
            witnesses.entrySet(), nullLast.thenComparing(Map.Entry::getValue, Example.ORDER))
        .getValue();
  }

  /** The values of a key, or null if it takes {@link #field} to make room for them. */
  public @Nullable Values knownField(String key) {
    return folded == null ? fields.get(key) : folded;
  }

  /** The values of a key. One key too many folds the object. */
  public Values field(String key) {
    Values values = knownField(key);
    if (values != null) {
      return values;
    }
    if (fields.size() == MAX_KEYS || key.length() > MAX_KEY_LENGTH) {
      return fold();
    }
    values = new Values();
    fields.put(key, values);
    return values;
  }

  /** The values of each key. There are none once the object is folded. */
  public SortedMap<String, Values> fields() {
    return new TreeMap<>(fields);
  }

  /** The elements of the arrays here. */
  public Values elements() {
    if (elements == null) {
      elements = new Values();
    }
    return elements;
  }

  public boolean isFolded() {
    return folded != null;
  }

  /** Folds the object if it is not yet, and returns the values of all its keys. */
  public Values fold() {
    if (folded == null) {
      folded = new Values();
      fields.values().forEach(folded::merge);
      fields.clear();
    }
    return folded;
  }

  /** Adds all that the other has met. */
  public void merge(Values other) {
    count += other.count;
    other.witnesses.forEach(this::witness);
    other.fields.forEach((key, values) -> field(key).merge(values));
    if (other.elements != null) {
      elements().merge(other.elements);
    }
    if (other.folded != null) {
      fold().merge(other.folded);
    }
  }

  /** How many keys are kept here, at any depth. */
  int keyCount() {
    return fields.size() + inner().stream().mapToInt(Values::keyCount).sum();
  }

  /** Folds the innermost object that still holds at least half of the keys, which must exist. */
  void foldHeaviest() {
    int total = keyCount();
    inner().stream()
        .filter(values -> 2 * values.keyCount() >= total)
        .findFirst()
        .ifPresentOrElse(Values::foldHeaviest, this::fold);
  }

  private List<Values> inner() {
    List<Values> inner = new ArrayList<>(fields.values());
    if (elements != null) {
      inner.add(elements);
    }
    if (folded != null) {
      inner.add(folded);
    }
    return inner;
  }
}

package dev.jsonsample.internal.core.drift;

import static java.util.Comparator.comparingInt;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.Summary;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The drift that tasks found in JSON or CSV, by path. Its size does not grow with the data. */
public final class DriftSummary implements Summary<DriftSummary> {
  private static final long serialVersionUID = 1;

  /**
   * The most new keys that a summary keeps, which is the most fields that a schema can have.
   * Between two calls of {@link #trim} there may be twice as many.
   */
  private static final int MAX_KEYS = 10_000;

  /** A longer key is data, and no field's name. */
  private static final int MAX_KEY_LENGTH = 1_000;

  /** What a profile in the summary describes. There is one for each topic and path. */
  enum Topic {
    /** The keys that a struct lacks. They are the profile's fields. */
    NEW_KEYS,
    /**
     * A new key that stood in place of a field, in another letter case. The example is the field's
     * path.
     */
    KEY_CASE,
    /** Values that are not of the path's type. */
    MISFIT,
    /** The values at a path to which the samples gave no type. */
    UNTYPED,
    /** The places where a required field was absent or null. */
    MISSING,
    /** The rows of CSV files whose header lacks a column. */
    MISSING_COLUMN,
    /** Stretches of input that give no record, under the root path. */
    MALFORMED,
    /** The delimiters of CSV files, under the root path. */
    DELIMITER
  }

  private final EnumMap<Topic, Map<FieldPath, ValueProfile>> topics = new EnumMap<>(Topic.class);
  private final HashSet<FieldPath> fieldsSeen = new HashSet<>();
  private long records;
  private int roomForKeys = MAX_KEYS;

  /** The profile of a topic at a path, made on first use. */
  ValueProfile profile(Topic topic, FieldPath path) {
    return topics
        .computeIfAbsent(topic, unused -> new HashMap<>())
        .computeIfAbsent(path, unused -> new ValueProfile());
  }

  Optional<ValueProfile> find(Topic topic, FieldPath path) {
    return Optional.ofNullable(topics.getOrDefault(topic, Map.of()).get(path));
  }

  /** Counts an event that needs no inference. Only the first such event gives an example. */
  void count(Topic topic, FieldPath path, long count, Supplier<ValueExample> example) {
    ValueProfile profile = profile(topic, path);
    profile.addCount(count);
    if (!profile.has(Kind.TEXT)) {
      profile.add(Kind.TEXT, example.get());
    }
  }

  /** Counts a record, be it malformed or not. */
  void countRecord() {
    records++;
  }

  @Override
  public long records() {
    return records;
  }

  /** Notes that the data has the field's key, if only with null. */
  void markSeen(FieldPath field) {
    fieldsSeen.add(field);
  }

  boolean hasSeen(FieldPath field) {
    return fieldsSeen.contains(field);
  }

  /**
   * The profile for a key of an object. Null if the key is new and there is no room for it: the
   * caller must {@link #trim}, and start again.
   */
  @Nullable ValueProfile fieldIfRoom(ValueProfile object, String key) {
    ValueProfile known = object.knownField(key);
    return known == null && roomForKeys-- > 0 ? field(object, key) : known;
  }

  /** The profile for a key of an object. A very long key makes a map of the object. */
  static ValueProfile field(ValueProfile object, String key) {
    return key.length() > MAX_KEY_LENGTH ? object.asMap() : object.field(key);
  }

  /**
   * Makes maps of the widest objects until the keys are few enough. A profile bounds each object by
   * itself, so this only acts where many wide objects add up, as they do in a map of maps.
   */
  void trim() {
    while (profiles().mapToInt(ValueProfile::keyCount).sum() > MAX_KEYS) {
      profiles().max(comparingInt(ValueProfile::keyCount)).orElseThrow().collapseWidest();
    }
    roomForKeys = MAX_KEYS;
  }

  private Stream<ValueProfile> profiles() {
    return topics.values().stream().flatMap(byPath -> byPath.values().stream());
  }

  /** Adds all that the other summary holds, and returns this one. */
  @Override
  public DriftSummary merge(DriftSummary other) {
    records += other.records;
    fieldsSeen.addAll(other.fieldsSeen);
    other.topics.forEach(
        (topic, byPath) -> byPath.forEach((path, values) -> profile(topic, path).merge(values)));
    if (other.profiles().anyMatch(values -> values.keyCount() > 0)) {
      trim();
    }
    return this;
  }
}

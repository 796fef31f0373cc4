package dev.jsonsample.internal.drift.summary;

import static java.util.Comparator.comparingInt;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All that a drift check has met in some splits. Its size does not grow with theirs. */
public final class Summary implements Serializable {
  private static final long serialVersionUID = 1;

  /** As many as a schema can have fields. Twice as many may gather between two trims. */
  private static final int MAX_KEYS = 10_000;

  /** The one sort, for a topic that needs only a count and an example. */
  private static final String ANY = "ANY";

  /** What some {@link Values} say about their site. */
  public enum Topic {
    /** Their fields are the keys that the site's struct lacks. */
    NEW_KEYS,
    MISFIT,
    /** They are what an untyped site really holds. */
    UNTYPED,
    /** The site is required, and was absent or null. */
    MISSING,
    /** The header of a CSV file lacks the site's column. */
    MISSING_COLUMN,
    /** Of the root: stretches of input that give no record. */
    MALFORMED,
    /** Of the root: the delimiter of a CSV file. */
    DELIMITER
  }

  private final EnumMap<Topic, Map<Integer, Values>> topics = new EnumMap<>(Topic.class);
  private final BitSet sitesMet = new BitSet();
  private long records;
  private int roomForKeys = MAX_KEYS;

  public Summary() {
    for (Topic topic : Topic.values()) {
      topics.put(topic, new HashMap<>());
    }
  }

  /** The values of a topic at a site, made on first use. */
  public Values at(Topic topic, Site site) {
    return at(topic, site.id());
  }

  private Values at(Topic topic, int site) {
    return bySite(topic).computeIfAbsent(site, unused -> new Values());
  }

  public Optional<Values> find(Topic topic, Site site) {
    return Optional.ofNullable(bySite(topic).get(site.id()));
  }

  private Map<Integer, Values> bySite(Topic topic) {
    return topics.getOrDefault(topic, Map.of());
  }

  /** Counts something that has no type to infer. Only a split's first is asked for its example. */
  public void tally(Topic topic, Site site, long count, Supplier<Example> example) {
    Values values = at(topic, site);
    values.addCount(count);
    if (!values.has(ANY)) {
      values.witness(ANY, example.get());
    }
  }

  /** Counts a record, or a stretch of input in the place of one. */
  public void countRecord() {
    records++;
  }

  public long records() {
    return records;
  }

  /** Notes that the data has the site's key, if only with null. */
  public void meet(Site site) {
    sitesMet.set(site.id());
  }

  public boolean hasMet(Site site) {
    return sitesMet.get(site.id());
  }

  /** Whether one more key may be added anywhere. If not, it is time to {@link #trim}. */
  public boolean takeRoomForKey() {
    return roomForKeys-- > 0;
  }

  /**
   * Folds objects until the keys are few enough. {@link Values} bounds each object by itself, so
   * this only acts where many wide objects add up, as they do in a map of maps.
   */
  public void trim() {
    while (allValues().mapToInt(Values::keyCount).sum() > MAX_KEYS) {
      allValues().max(comparingInt(Values::keyCount)).orElseThrow().foldHeaviest();
    }
    roomForKeys = MAX_KEYS;
  }

  private Stream<Values> allValues() {
    return topics.values().stream().flatMap(bySite -> bySite.values().stream());
  }

  /** Merges summaries that are {@linkplain #toBytes bytes}, one at a time. */
  public static byte[] mergeAll(Iterator<byte[]> summaries) throws IOException {
    Summary merged = new Summary();
    summaries.forEachRemaining(bytes -> merged.merge(of(bytes)));
    return merged.toBytes();
  }

  private void merge(Summary other) {
    records += other.records;
    sitesMet.or(other.sitesMet);
    other.topics.forEach(
        (topic, bySite) -> bySite.forEach((site, values) -> at(topic, site).merge(values)));
    if (other.allValues().anyMatch(values -> values.keyCount() > 0)) {
      trim();
    }
  }

  /** Summaries travel as bytes, which work under any {@code spark.serializer} and its settings. */
  public byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    }
    return bytes.toByteArray();
  }

  /** The reverse of {@link #toBytes}. */
  public static Summary of(byte[] bytes) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return (Summary) in.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("The driver and the executors differ in their jars.", e);
    }
  }
}

package dev.jsonsample.internal.core.json.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognizes the keys of the JSON objects at one path of the records.
 *
 * <p><b>Key prediction.</b> Records from one writer list their keys in one order, so the matcher
 * guesses that each key is followed by the same key as last time, and compares that key's bytes
 * with the input, eight at a time. A hit scans nothing and hashes nothing. A miss tries the
 * previous successor, which covers an optional key, and then parses the key and looks it up. Keys
 * outside the schema are learned too, up to a limit. What is learned changes the speed and never
 * the result.
 */
public final class KeyMatcher {
  /** An object with more unknown keys than this probably uses them as data. */
  private static final int MAX_LEARNED_KEYS = 256;

  private static final int MAX_SPELLING_LENGTH = 256;

  private final JsonCursor in;
  private final List<Key> keys = new ArrayList<>();
  private final int givenKeyCount;
  private final LongPredicate isCaseVariant;

  /** Stands before the first key, so that this is predicted like any other. */
  private final Key opening = new Key(Key.UNKNOWN, "");

  /** Stands for the key of a member that other code has passed. */
  private final Key resumed = new Key(Key.UNKNOWN, "");

  /** Stands for every key that is not learned. */
  private final Key unlearned = new Key(Key.UNKNOWN, "");

  private long unlearnedName;

  /** Open addressing, at most a quarter full. */
  private @Nullable Key[] table = new Key[4];

  /** Starts with no known key. */
  public KeyMatcher(JsonCursor in) {
    this(in, Map.of(), key -> false);
  }

  /**
   * Starts with the keys of the schema.
   *
   * @param fieldsByKey gives each key its {@link Key#field}, which is {@link Key#UNKNOWN} if the
   *     field is pruned
   * @param isCaseVariant tests the span of any other key, for {@link Key#isCaseVariant}
   */
  public KeyMatcher(JsonCursor in, Map<String, Integer> fieldsByKey, LongPredicate isCaseVariant) {
    this.in = in;
    this.isCaseVariant = isCaseVariant;
    this.givenKeyCount = fieldsByKey.size();
    opening.separator = '{';
    fieldsByKey.forEach((name, field) -> add(new Key(field, name)));
  }

  /** The keys that the matcher was given a field for. */
  public Stream<Key> knownKeys() {
    return keys.stream().filter(key -> key.field() != Key.UNKNOWN);
  }

  /** What to pass to {@link #next} at an opening brace. */
  public Key opening() {
    return opening;
  }

  /** The same if the cursor is at the object's start, or else what to pass after a value. */
  public Key resume(int objectStart) {
    return in.position == objectStart ? opening : resumed;
  }

  /**
   * After the value of {@code previous}: the next key, or null after passing the closing brace.
   * There may be white space left before the key's value.
   */
  public @Nullable Key next(Key previous) {
    if (in.peek() == '}') {
      in.position++;
      return null;
    }
    Key guess = previous.successor;
    return guess.skipSpelling(in, previous.separator) ? guess : afterMiss(previous);
  }

  /** The key of a value that the input gives no key, as an element of an array. */
  public Key named(String name) {
    Key unknown = new Key(Key.UNKNOWN, name);
    Key key;
    for (int slot = unknown.hash(); (key = table[slot & (table.length - 1)]) != null; slot++) {
      if (key.name().equals(name)) {
        key.met = true;
        return key;
      }
    }
    return unknown;
  }

  /** The name of the key that was returned last. */
  public String nameOf(Key key) {
    return isUnlearned(key) ? Spans.toString(in, unlearnedName) : key.name();
  }

  /** The known keys that some object so far had. */
  public Stream<String> knownKeysMet() {
    return knownKeys().filter(key -> key.met).map(Key::name);
  }

  @SuppressWarnings("ReferenceEquality") // The one shared instance is told by identity.
  private boolean isUnlearned(Key key) {
    return key == unlearned;
  }

  private @Nullable Key afterMiss(Key previous) {
    in.peekToken();
    int spellingStart = in.position;
    if (previous.successor.skipSpelling(in, previous.separator)) {
      return previous.successor;
    }
    Key key = previous.formerSuccessor;
    if (!key.skipSpelling(in, previous.separator)) {
      if (previous.separator == '{' ? !in.enter('}') : !in.nextItem('}')) {
        return null;
      }
      key = parse(spellingStart);
    }
    previous.formerSuccessor = previous.successor;
    previous.successor = key;
    return key;
  }

  private Key parse(int spellingStart) {
    int differencesBefore = in.sparkDifferences;
    long name = Strings.readKey(in);
    Key key = find(name);
    key.met = true;
    int length = in.position - spellingStart;
    // A hit skips the parsing, so a spelling that Spark may read differently is never learned.
    if (!isUnlearned(key)
        && length <= MAX_SPELLING_LENGTH
        && in.sparkDifferences == differencesBefore) {
      key.learnSpelling(in.bytes, spellingStart, length);
    }
    return key;
  }

  /** The key whose name has this span. */
  public Key find(long name) {
    byte[] bytes = Spans.bytes(in, name);
    int mask = table.length - 1;
    Key key;
    for (int slot = Spans.hash(in, name, 0); (key = table[slot & mask]) != null; slot++) {
      if (key.isNamed(bytes, Spans.start(name), Spans.end(name))) {
        return key;
      }
    }
    if (keys.size() - givenKeyCount == MAX_LEARNED_KEYS
        || in.learningBudget <= 0
        || Spans.length(name) > MAX_SPELLING_LENGTH) {
      unlearnedName = name;
      unlearned.isCaseVariant = isCaseVariant.test(name);
      return unlearned;
    }
    in.learningBudget--;
    key = new Key(Key.UNKNOWN, Spans.toString(in, name));
    key.isCaseVariant = isCaseVariant.test(name);
    add(key);
    return key;
  }

  private void add(Key key) {
    keys.add(key);
    if (4 * keys.size() <= table.length) {
      place(key);
    } else {
      table = new Key[2 * table.length];
      keys.forEach(this::place);
    }
  }

  private void place(Key key) {
    int mask = table.length - 1;
    int slot = key.hash();
    while (table[slot & mask] != null) {
      slot++;
    }
    table[slot & mask] = key;
  }
}

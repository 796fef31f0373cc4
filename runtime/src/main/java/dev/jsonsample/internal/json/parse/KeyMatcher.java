package dev.jsonsample.internal.json.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks the keys of the objects at one place in a record, leaving the cursor at each value.
 *
 * <p><b>Key prediction.</b> Records from one writer list their keys in one order, so the matcher
 * guesses that each key is followed by the same key as last time, and compares that key's spelling
 * with the input as words. A hit scans nothing and hashes nothing. A miss tries the successor
 * before that, which covers an optional key, and then parses the key and looks it up. Keys outside
 * the schema are learned too, up to a limit. What is learned changes the speed and never the
 * result.
 */
public final class KeyMatcher {
  /** An object with more unknown keys than this probably uses them as data. */
  private static final int MAX_LEARNED_KEYS = 256;

  private static final int MAX_SPELLING_LENGTH = 256;

  private final JsonCursor in;
  private final List<Key> keys = new ArrayList<>();
  private final int fieldCount;

  /** Stands before the first key, so that this is predicted like any other. */
  private final Key opening = new Key(Key.UNKNOWN, "");

  /** Stands for every key that is not learned. */
  private final Key unlearned = new Key(Key.UNKNOWN, "");

  private long unlearnedName;

  /** Open addressing, at most a quarter full. */
  private @Nullable Key[] table = new Key[4];

  /** The map gives each known key its {@link Key#field}. */
  public KeyMatcher(JsonCursor in, Map<String, Integer> fieldsByKey) {
    this.in = in;
    this.fieldCount = fieldsByKey.size();
    fieldsByKey.forEach((name, field) -> add(new Key(field, name)));
  }

  /** At an opening brace: the first key, or null after passing an empty object. */
  public @Nullable Key first() {
    int at = in.position + 1;
    Key guess = opening.successor;
    if (guess.isSpelledAt(in.bytes, at)) {
      return accept(guess, at);
    }
    return in.enter('}') ? afterMiss(opening, at) : null;
  }

  /** After the value of {@code previous}: the next key, or null after passing the closing brace. */
  public @Nullable Key next(Key previous) {
    byte separator = in.peekToken();
    int at = in.position + 1;
    if (separator == ',') {
      Key guess = previous.successor;
      return guess.isSpelledAt(in.bytes, at) ? accept(guess, at) : afterMiss(previous, at);
    }
    if (separator != '}') {
      throw in.error("',' or '}'");
    }
    in.position = at;
    return null;
  }

  /** The name of the key that was returned last. */
  public String nameOf(Key key) {
    return isUnlearned(key) ? Spans.toString(in, unlearnedName) : key.name();
  }

  /** The known keys that some object so far had. */
  public Stream<String> knownKeysMet() {
    return keys.stream().limit(fieldCount).filter(key -> key.met).map(Key::name);
  }

  @SuppressWarnings("ReferenceEquality") // It is a marker.
  private boolean isUnlearned(Key key) {
    return key == unlearned;
  }

  private Key accept(Key key, int spellingStart) {
    in.position = spellingStart + key.spellingLength;
    in.peekToken();
    return key;
  }

  private Key afterMiss(Key previous, int spellingStart) {
    Key key = previous.formerSuccessor;
    if (key.isSpelledAt(in.bytes, spellingStart)) {
      accept(key, spellingStart);
    } else {
      key = parse(spellingStart);
    }
    previous.formerSuccessor = previous.successor;
    previous.successor = key;
    return key;
  }

  private Key parse(int spellingStart) {
    in.position = spellingStart;
    in.peekToken();
    int doubtsBefore = in.doubts;
    long name = Strings.readKey(in);
    Key key = find(name);
    key.met = true;
    int length = in.position - spellingStart;
    // A hit skips the parsing, so a spelling that Spark may read differently is never learned.
    if (!isUnlearned(key) && length <= MAX_SPELLING_LENGTH && in.doubts == doubtsBefore) {
      key.learnSpelling(in.bytes, spellingStart, length);
    }
    return key;
  }

  private Key find(long name) {
    byte[] bytes = Spans.bytes(in, name);
    int mask = table.length - 1;
    Key key;
    for (int slot = Spans.hash(in, name, 0); (key = table[slot & mask]) != null; slot++) {
      if (key.isNamed(bytes, Spans.start(name), Spans.end(name))) {
        return key;
      }
    }
    if (keys.size() - fieldCount == MAX_LEARNED_KEYS
        || in.learningBudget <= 0
        || Spans.length(name) > MAX_SPELLING_LENGTH) {
      unlearnedName = name;
      return unlearned;
    }
    in.learningBudget--;
    key = new Key(Key.UNKNOWN, Spans.toString(in, name));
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

package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Decodes a JSON object as a MAP. A repeated key keeps its first position and takes its last value.
 */
public final class MapDecoder extends ValueDecoder {
  private static final int INITIAL_SLOTS = 32;

  private final PathTracker valueTracker;
  private final Elements keys;
  private final Elements values;

  /** Random, so that no input can be made of keys that collide. Results do not depend on it. */
  private final long seed = ThreadLocalRandom.current().nextLong();

  /** Open addressing over the first {@code slotCount} slots: a key's index plus one, or zero. */
  private int[] table = new int[INITIAL_SLOTS];

  private int slotCount;
  private boolean hasRepeatedKey;

  MapDecoder(Workspace work, PathTracker tracker, ValueDecoder value) {
    super(work, tracker, "an object");
    this.valueTracker = value.tracker;
    this.keys = new Elements(new StringDecoder(work, tracker, true));
    this.values = new Elements(value);
  }

  public Elements values() {
    return values;
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int start = in.position();
    clear();
    for (boolean more = in.enter('}'); more; more = in.nextItem('}')) {
      long key = readKey();
      values.read();
      addKey(key);
    }
    return moveToTape(start);
  }

  public void clear() {
    keys.clear();
    values.clear();
    hasRepeatedKey = false;
    rebuildTable(INITIAL_SLOTS);
  }

  /** Passes a key and its colon, and returns the key's span. */
  public long readKey() {
    valueTracker.current = Strings.readKey(in);
    return valueTracker.current;
  }

  /** Gives its key to the value that was added last. */
  public void addKey(long key) {
    int slot = slotOf(key);
    if (table[slot] != 0) {
      in.noteSparkMayDiffer();
      hasRepeatedKey = true;
      values.moveLastTo(table[slot] - 1);
      return;
    }
    keys.add(key);
    table[slot] = keys.count();
    if (2 * keys.count() > slotCount) {
      rebuildTable(4 * slotCount);
    }
  }

  /** Puts the object from {@code start} to the cursor on the tape, and returns its word. */
  public long moveToTape(int start) {
    if (hasRepeatedKey) {
      work.violations.repeatedKeys(tracker, start);
    }
    return Tape.map(keys.moveToTape(), values.moveToTape());
  }

  /** The slot that holds this key, or the free one where it belongs. */
  private int slotOf(long key) {
    int slot = Spans.hash(in, key, seed) & (slotCount - 1);
    while (table[slot] != 0 && !Spans.equal(in, key, keys.get(table[slot] - 1))) {
      slot = (slot + 1) & (slotCount - 1);
    }
    return slot;
  }

  private void rebuildTable(int slots) {
    slotCount = slots;
    if (table.length < slots) {
      table = new int[slots];
    }
    Arrays.fill(table, 0, slots, 0);
    for (int index = 0; index < keys.count(); index++) {
      table[slotOf(keys.get(index))] = index + 1;
    }
  }
}

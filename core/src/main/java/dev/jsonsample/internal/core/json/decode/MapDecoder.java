package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Decodes a JSON object as a MAP. A repeated key keeps its first position and takes its last value.
 */
final class MapDecoder extends ValueDecoder {
  private static final int INITIAL_SLOTS = 32;

  private final PathTracker valueTracker;
  private final Elements keys;
  private final Elements values;

  /** Random, so that no input can be made of keys that collide. Results do not depend on it. */
  private final long seed = ThreadLocalRandom.current().nextLong();

  /** Open addressing over the first {@code slotCount} slots: a key's index plus one, or zero. */
  private int[] table = new int[INITIAL_SLOTS];

  private int slotCount;

  MapDecoder(Workspace work, PathTracker tracker, ValueDecoder value) {
    super(work, tracker, "an object");
    this.valueTracker = value.tracker;
    this.keys = new Elements(new StringDecoder(work, tracker, true));
    this.values = new Elements(value);
  }

  @Override
  long read() {
    if (in.peek() != '{') {
      return NO_VALUE;
    }
    int start = in.position();
    int members = 0;
    keys.clear();
    values.clear();
    rebuildTable(INITIAL_SLOTS);
    for (boolean more = in.enter('}'); more; more = in.nextItem('}')) {
      readEntry();
      members++;
    }
    if (members > keys.count()) {
      work.violations.repeatedKeys(tracker, start);
    }
    return Tape.map(keys.moveToTape(), values.moveToTape());
  }

  private void readEntry() {
    long key = Strings.readKey(in);
    valueTracker.current = key;
    values.read();
    int slot = slotOf(key);
    if (table[slot] != 0) {
      in.noteSparkMayDiffer();
      values.moveLastTo(table[slot] - 1);
      return;
    }
    keys.add(key);
    table[slot] = keys.count();
    if (2 * keys.count() > slotCount) {
      rebuildTable(4 * slotCount);
    }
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

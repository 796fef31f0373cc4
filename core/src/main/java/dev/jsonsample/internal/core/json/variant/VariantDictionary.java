package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The distinct keys of one variant, numbered in the order in which they first appear. */
final class VariantDictionary {
  private static final int VERSION = 1;
  private static final int MIN_SLOTS = 16;

  private final JsonCursor in;

  /** Random, so that no input can be made of keys that collide. Results do not depend on it. */
  private final long seed = ThreadLocalRandom.current().nextLong();

  /** The first {@link #count} are in use. */
  private final List<VariantKey> keys = new ArrayList<>();

  private int count;
  private int textSize;

  /** Open addressing over the slots up to {@link #mask}, of which at most a quarter are taken. */
  private @Nullable VariantKey[] table = new VariantKey[MIN_SLOTS];

  private int mask;

  VariantDictionary(JsonCursor in) {
    this.in = in;
  }

  /** Empties it. The table is sized for as many keys as the variant before had. */
  void clear() {
    int expected = count;
    count = 0;
    textSize = 0;
    resize(expected);
  }

  /** The entry for the key in a span, which is added if it is new. */
  VariantKey intern(long span) {
    int hash = Spans.hash(in, span, seed);
    VariantKey key;
    for (int slot = hash; (key = table[slot & mask]) != null; slot++) {
      if (key.hash == hash && Spans.equal(in, key.span, span)) {
        return key;
      }
    }
    if (count == keys.size()) {
      keys.add(new VariantKey(in, count));
    }
    key = keys.get(count++);
    key.set(span, hash);
    textSize += Spans.length(span);
    if (4 * count > mask + 1) {
      resize(count);
    } else {
      place(key);
    }
    return key;
  }

  private void resize(int keyCount) {
    int slots = Math.max(MIN_SLOTS, 8 * Integer.highestOneBit(keyCount));
    if (table.length < slots) {
      table = new VariantKey[slots];
    }
    Arrays.fill(table, 0, slots, null);
    mask = slots - 1;
    for (int id = 0; id < count; id++) {
      place(keys.get(id));
    }
  }

  private void place(VariantKey key) {
    int slot = key.hash;
    while (table[slot & mask] != null) {
      slot++;
    }
    table[slot & mask] = key;
  }

  /** How many bytes {@link #writeTo} appends. */
  long size() {
    return 1 + (count + 2L) * width() + textSize;
  }

  private int width() {
    return VariantBytes.widthOf(Math.max(textSize, count));
  }

  /**
   * Appends the metadata: a header, the count, where each key starts and the last ends, the keys.
   */
  void writeTo(TextBuffer out) {
    int width = width();
    VariantBytes.append(out, (width - 1L) << 6 | VERSION, 1);
    VariantBytes.append(out, count, width);
    int offset = 0;
    for (int id = 0; id < count; id++) {
      VariantBytes.append(out, offset, width);
      offset += Spans.length(keys.get(id).span);
    }
    VariantBytes.append(out, offset, width);
    for (int id = 0; id < count; id++) {
      long key = keys.get(id).span;
      VariantBytes.append(out, Spans.bytes(in, key), Spans.start(key), Spans.end(key));
    }
  }
}

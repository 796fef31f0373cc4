package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import java.util.ArrayList;
import java.util.List;

/** Decodes a JSON array as a struct whose fields are {@code _c0}, {@code _c1} and so on. */
final class PositionalDecoder {
  /** Keys are looked up once for so many indexes, which bounds the memory for a very long array. */
  private static final int MAX_CACHED_KEYS = 10_000;

  private final JsonCursor in;
  private final StructDecoder struct;
  private final KeyMatcher keys;
  private final List<Key> keysByIndex = new ArrayList<>();

  PositionalDecoder(StructDecoder struct, KeyMatcher keys) {
    this.in = struct.in;
    this.struct = struct;
    this.keys = keys;
  }

  /** Reads the array at the cursor. */
  void read() {
    int entry = struct.addEmptyEntry();
    int index = 0;
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      struct.readMember(entry, keyAt(index++));
    }
    struct.reportAbsent(entry);
  }

  private Key keyAt(int index) {
    if (index < keysByIndex.size()) {
      return keysByIndex.get(index);
    }
    Key key = keys.named(PositionalKeys.of(index));
    if (index < MAX_CACHED_KEYS) {
      keysByIndex.add(key);
    }
    return key;
  }
}

package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;

/** Writes {@code UnsafeMapData}: the size of the key array, the key array, the value array. */
final class MapWriter extends ValueWriter {
  final ArrayWriter keys;
  final ArrayWriter values;

  MapWriter(RowBuffer out, ArrayWriter keys, ArrayWriter values) {
    super(out, Storage.CONTAINER, Long.BYTES);
    this.keys = keys;
    this.values = values;
  }

  @Override
  long write(long word, int holder) {
    int start = out.appendWords(1);
    keys.append(Tape.mapKeys(word));
    out.put(start, out.size() - start - Long.BYTES);
    values.append(Tape.mapValues(word));
    return out.slotSince(start, holder);
  }
}

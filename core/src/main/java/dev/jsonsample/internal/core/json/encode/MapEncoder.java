package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;

/** Encodes a MAP as a JSON object. A null value is written, so that its key is not lost. */
final class MapEncoder implements ValueEncoder {
  private final ValueEncoder value;

  MapEncoder(ValueEncoder value) {
    this.value = value;
  }

  @Override
  public void encode(IndexedValues maps, int index, OutputBuffer out) {
    IndexedValues keys = maps.getMapKeys(index);
    IndexedValues values = maps.getMapValues(index);
    int start = out.size();
    for (int i = 0, size = keys.size(); i < size; i++) {
      if (keys.isNull(i)) {
        throw new WriteException("a key of the map is null. Remove that entry.");
      }
      out.append(',');
      Quoting.STRING.encode(keys, i, out);
      out.append(':');
      try {
        if (values.isNull(i)) {
          out.append(ItemEncoder.NULL);
        } else {
          value.encode(values, i, out);
        }
      } catch (WriteException e) {
        OutputBuffer key = new OutputBuffer();
        keys.appendText(i, key);
        throw e.under(key.textFrom(0));
      }
    }
    out.setSize(ItemEncoder.enclose('{', '}', out, start, out.size()));
  }
}

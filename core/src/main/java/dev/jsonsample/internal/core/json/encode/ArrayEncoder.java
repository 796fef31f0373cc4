package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;

/** Encodes an ARRAY. */
final class ArrayEncoder implements ValueEncoder {
  final ItemEncoder element;

  ArrayEncoder(ValueEncoder element) {
    this.element = ItemEncoder.element(element);
  }

  @Override
  public void encode(IndexedValues values, int index, OutputBuffer out) {
    IndexedValues elements = values.getArray(index);
    int start = out.size();
    int at = start;
    for (int i = 0, size = elements.size(); i < size; i++) {
      try {
        at = element.write(elements, i, out, at);
      } catch (WriteException e) {
        throw e.under(i);
      }
    }
    out.setSize(ItemEncoder.enclose('[', ']', out, start, at));
  }
}

package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;

/** Encodes an ARRAY. A null element is written, so that no element shifts. */
final class ArrayEncoder implements ValueEncoder {
  static final byte[] NULL = "null".getBytes(US_ASCII);

  private final ValueEncoder element;

  ArrayEncoder(ValueEncoder element) {
    this.element = element;
  }

  @Override
  public void encode(IndexedValues values, int index, OutputBuffer out) {
    IndexedValues elements = values.getArray(index);
    int start = out.size();
    for (int i = 0, size = elements.size(); i < size; i++) {
      out.append(',');
      try {
        encodeOrNull(element, elements, i, out);
      } catch (WriteException e) {
        throw e.under(i);
      }
    }
    StructEncoder.enclose('[', ']', start, out);
  }

  static void encodeOrNull(ValueEncoder value, IndexedValues values, int index, OutputBuffer out) {
    if (values.isNull(index)) {
      out.append(NULL);
    } else {
      value.encode(values, index, out);
    }
  }
}

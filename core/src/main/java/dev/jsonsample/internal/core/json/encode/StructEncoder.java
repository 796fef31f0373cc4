package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import java.util.List;

/** Encodes a STRUCT as a JSON object, or a positional record as an array. */
final class StructEncoder implements ValueEncoder {
  final ItemEncoder[] members;

  private final int fieldCount;
  private final char open;
  private final char close;

  StructEncoder(int fieldCount, List<ItemEncoder> members, boolean isPositional) {
    this.members = members.toArray(new ItemEncoder[0]);
    this.fieldCount = fieldCount;
    this.open = isPositional ? '[' : '{';
    this.close = isPositional ? ']' : '}';
  }

  @Override
  public void encode(IndexedValues values, int index, OutputBuffer out) {
    encodeFields(values.getStruct(index, fieldCount), RecordWalker.GENERAL, out);
  }

  void encodeFields(IndexedValues fields, RecordWalker walker, OutputBuffer out) {
    int start = out.size();
    int end = walker.writeMembers(members, fields, out, start);
    out.setSize(ItemEncoder.enclose(open, close, out, start, end));
  }
}

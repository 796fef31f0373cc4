package dev.jsonsample.internal.spark.write;

import dev.jsonsample.internal.core.json.encode.ItemEncoder;
import dev.jsonsample.internal.core.json.encode.ItemEncoder.ItemKind;
import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.json.encode.RecordWalker;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.NumberPrinter;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;

/**
 * Writes {@link UnsafeRowValues} as JSON, straight from the bytes whose layout that class
 * describes. Not thread-safe.
 */
final class UnsafeRowWalker implements RecordWalker {
  private final UnsafeRowValues view = new UnsafeRowValues();

  @Override
  public int writeMembers(
      ItemEncoder[] members, IndexedValues fields, OutputBuffer out, int start) {
    // Under a keyed root, one of the row's fields is no member.
    if (!(fields instanceof UnsafeRowValues) || members.length != fields.size()) {
      return GENERAL.writeMembers(members, fields, out, start);
    }
    UnsafeRowValues record = (UnsafeRowValues) fields;
    return writeMembers(members, record.bytes(), record.start(), out, start);
  }

  /** There is a member for each field of the struct. */
  private int writeMembers(
      ItemEncoder[] members, byte[] row, int struct, OutputBuffer out, int start) {
    int at = start;
    long slots = UnsafeRowValues.slotsAfter(struct, members.length);
    for (int i = 0; i < members.length; i++) {
      ItemEncoder member = members[i];
      if (UnsafeRowValues.isNull(row, struct, i)) {
        at = member.writeNull(out, at);
      } else if (member.kind == ItemKind.OTHER) {
        at = member.write(view.pointToStruct(row, struct, members.length), i, out, at);
      } else {
        long slot = Swar.get(row, slots + (long) i * Long.BYTES);
        at = member.writePrefix(out, at);
        try {
          at =
              member.kind == ItemKind.STRING // writeValue is recursive, and so is not inlined.
                  ? writeString(row, struct, slot, out, at)
                  : writeValue(member, row, struct, slot, out, at);
        } catch (WriteException e) {
          throw member.underKey(e);
        }
      }
    }
    return at;
  }

  /** The slots of these kinds are whole words. */
  private int writeElements(
      ItemEncoder element, byte[] row, int array, OutputBuffer out, int start) {
    int at = start;
    int size = (int) Swar.get(row, array);
    int nulls = array + Long.BYTES;
    long slots = UnsafeRowValues.slotsAfter(nulls, size);
    for (int i = 0; i < size; i++) {
      long slot = Swar.get(row, slots + (long) i * Long.BYTES);
      try {
        at =
            UnsafeRowValues.isNull(row, nulls, i)
                ? element.writeNull(out, at)
                : writeValue(element, row, array, slot, out, element.writePrefix(out, at));
      } catch (WriteException e) {
        throw e.under(i);
      }
    }
    return at;
  }

  private int writeValue(
      ItemEncoder item, byte[] row, int container, long slot, OutputBuffer out, int at) {
    if (item.kind == ItemKind.BIGINT) {
      return NumberPrinter.printLong(slot, out.bytes(), at);
    }
    if (item.kind == ItemKind.STRING) {
      return writeString(row, container, slot, out, at);
    }
    int from = container + Spans.start(slot);
    return item.kind == ItemKind.STRUCT
        ? ItemEncoder.enclose('{', '}', out, at, writeMembers(item.items, row, from, out, at))
        : ItemEncoder.enclose('[', ']', out, at, writeElements(item.items[0], row, from, out, at));
  }

  private static int writeString(byte[] row, int container, long slot, OutputBuffer out, int at) {
    return JsonStrings.write(row, container + Spans.start(slot), Spans.length(slot), out, at);
  }
}

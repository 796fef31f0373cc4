package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.json.decode.Tape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes an {@code UnsafeRow}: the null bits, a slot for each field, then what the slots point to.
 *
 * <p>It walks masks bit by bit, so that each field is visited once, in a loop that need not test
 * its type. Strings are written in line, as a call through {@link ValueWriter} would cost more.
 */
final class StructWriter extends ValueWriter {
  private final Tape tape;
  final ValueWriter[] fields;
  final int fieldsOnTape;
  final int nullWords;
  final @Nullable FieldGroup firstGroup;

  /** The tape may have more fields than are written; those that are written come first. */
  StructWriter(Tape tape, RowBuffer out, List<ValueWriter> fields, int fieldsOnTape) {
    super(out, Storage.CONTAINER, Long.BYTES);
    this.tape = tape;
    this.fields = fields.toArray(new ValueWriter[0]);
    this.fieldsOnTape = fieldsOnTape;
    this.nullWords = Tape.maskWords(fields.size());
    this.firstGroup = FieldGroup.from(0, fields);
  }

  @Override
  long write(long word, int holder) {
    int start = out.appendWords(nullWords + fields.length);
    for (FieldGroup group = firstGroup; group != null; group = group.next) {
      writeGroup(group, (int) word, start);
    }
    return out.slotSince(start, holder);
  }

  private void writeGroup(FieldGroup group, int entry, int start) {
    RowBuffer out = this.out;
    long[] words = tape.words();
    int first = group.firstField;
    int values = entry + first;
    int slots = start + (nullWords + first) * Long.BYTES;
    long present = group.all & tape.presentFields(Tape.masksOf(entry, fieldsOnTape, first));
    long nulls = group.all & ~present;
    out.put(start + (first >>> 6) * Long.BYTES, nulls);
    for (long bits = nulls; bits != 0; bits &= bits - 1) {
      out.put(slots + Long.numberOfTrailingZeros(bits) * Long.BYTES, 0);
    }
    for (long bits = present & group.inSlot; bits != 0; bits &= bits - 1) {
      int i = Long.numberOfTrailingZeros(bits);
      out.put(slots + i * Long.BYTES, words[values + i]);
    }
    for (long bits = (present & ~group.inSlot) | group.wideDecimals; bits != 0; bits &= bits - 1) {
      int i = Long.numberOfTrailingZeros(bits);
      long slot;
      if ((group.bytes & 1L << i) != 0) {
        slot = out.appendText(words[values + i], start);
      } else if ((group.wideDecimals & 1L << i) != 0) {
        slot = out.appendWideDecimal((present & 1L << i) != 0 ? words[values + i] : 0, start);
      } else {
        slot = fields[first + i].write(words[values + i], start);
      }
      out.put(slots + i * Long.BYTES, slot);
    }
  }
}

package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.spark.row.ValueWriter.Storage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Up to 64 fields of a struct that {@link StructWriter} writes, as a bit mask per storage kind. */
final class FieldGroup {
  final int firstField;
  final long all;
  final long inSlot;
  final long bytes;
  final long wideDecimals;
  final @Nullable FieldGroup next;

  private FieldGroup(int firstField, List<ValueWriter> fields) {
    List<ValueWriter> group =
        fields.subList(firstField, Math.min(firstField + Long.SIZE, fields.size()));
    this.firstField = firstField;
    this.all = -1L >>> (Long.SIZE - group.size());
    this.inSlot = maskOf(group, Storage.IN_SLOT);
    this.bytes = maskOf(group, Storage.BYTES);
    this.wideDecimals = maskOf(group, Storage.WIDE_DECIMAL);
    this.next = from(firstField + Long.SIZE, fields);
  }

  /** The chain of groups from a field on, or null if there is no such field. */
  static @Nullable FieldGroup from(int firstField, List<ValueWriter> fields) {
    return firstField < fields.size() ? new FieldGroup(firstField, fields) : null;
  }

  private static long maskOf(List<ValueWriter> fields, Storage storage) {
    long mask = 0;
    for (int i = 0; i < fields.size(); i++) {
      mask |= fields.get(i).storage == storage ? 1L << i : 0;
    }
    return mask;
  }
}

package dev.jsonsample.internal.core.json.decode;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Up to 64 consecutive fields of a struct, as masks of how each is written. */
final class FieldGroup {
  final int firstField;
  final long all;

  /** The value is the slot itself. */
  final long inSlot;

  /** The value is appended, and the slot points to it. */
  final long appended;

  final long strings;

  /** These take room even when they are null. */
  final long wideDecimals;

  final @Nullable FieldGroup next;

  private FieldGroup(int firstField, List<ValueDecoder> fields) {
    List<ValueDecoder> own =
        fields.subList(firstField, Math.min(firstField + Long.SIZE, fields.size()));
    this.firstField = firstField;
    this.all = maskOf(own, field -> true);
    this.appended = maskOf(own, ValueDecoder::appends);
    this.inSlot = all & ~appended;
    this.strings = maskOf(own, StringDecoder.class::isInstance);
    this.wideDecimals = appended & maskOf(own, DecimalDecoder.class::isInstance);
    this.next = from(firstField + Long.SIZE, fields);
  }

  /** The chain of groups from a field on, or null if there is no such field. */
  static @Nullable FieldGroup from(int firstField, List<ValueDecoder> fields) {
    return firstField < fields.size() ? new FieldGroup(firstField, fields) : null;
  }

  private static long maskOf(List<ValueDecoder> fields, Predicate<ValueDecoder> test) {
    long mask = 0;
    for (int i = 0; i < fields.size(); i++) {
      mask |= test.test(fields.get(i)) ? 1L << i : 0;
    }
    return mask;
  }
}

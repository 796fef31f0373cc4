package dev.jsonsample.internal.spark.write;

import static org.apache.spark.unsafe.Platform.BYTE_ARRAY_OFFSET;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.mapping.VariantObjects;
import dev.jsonsample.internal.spark.VariantColumns;
import java.math.BigDecimal;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.expressions.UnsafeArrayData;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.unsafe.Platform;
import org.jspecify.annotations.Nullable;

/**
 * A faster {@link RowValues} for the usual row: an {@code UnsafeRow} on the heap, whose fields are
 * the record's. It reads the row's bytes itself, since Spark's getters allocate an object for each
 * string, struct and array. Not thread-safe.
 *
 * <p>A struct is its null bits and then a slot for each field. An array is the same, after its
 * length. A slot holds a value of fixed width, or else the offset and the length of the value.
 */
final class UnsafeRowValues implements IndexedValues {
  private static final byte[] NO_BYTES = {};

  private byte[] bytes = NO_BYTES;
  private boolean isArray;
  private int count;

  // Indexes in the bytes: of this struct or array, of its null bits, and of its first slot.
  private int start;
  private int nulls;
  private int slots;

  // The views of the struct, the array or the map that is being written inside this one.
  private @Nullable UnsafeRowValues inner;
  private @Nullable UnsafeRowValues keys;

  /** Points to a row, or returns false if it is not of the usual kind. */
  boolean pointTo(InternalRow row) {
    if (!(row instanceof UnsafeRow) || !(((UnsafeRow) row).getBaseObject() instanceof byte[])) {
      return false;
    }
    UnsafeRow unsafe = (UnsafeRow) row;
    int first = (int) (unsafe.getBaseOffset() - BYTE_ARRAY_OFFSET);
    pointToStruct((byte[]) unsafe.getBaseObject(), first, unsafe.numFields());
    return true;
  }

  UnsafeRowValues pointToStruct(byte[] row, int first, int fieldCount) {
    return pointTo(row, first, first, fieldCount, false);
  }

  private UnsafeRowValues pointToArray(byte[] row, int first) {
    return pointTo(row, first, first + Long.BYTES, (int) Swar.get(row, first), true);
  }

  private UnsafeRowValues pointTo(byte[] row, int first, int nullBits, int size, boolean array) {
    if (bytes != row) { // Storing a reference costs a barrier for the garbage collector.
      bytes = row;
    }
    isArray = array;
    count = size;
    start = first;
    nulls = nullBits;
    slots = slotsAfter(nullBits, size);
    return this;
  }

  /** The index of the first slot, which follows the null bits of so many values. */
  static int slotsAfter(int nullBits, int size) {
    return nullBits + Tape.maskWords(size) * Long.BYTES;
  }

  byte[] bytes() {
    return bytes;
  }

  int start() {
    return start;
  }

  private UnsafeRowValues inner() {
    if (inner == null) {
      inner = new UnsafeRowValues();
    }
    return inner;
  }

  /** The offset of a slot. In an array it is as wide as its value, and in a struct a word. */
  private long offsetOf(int index, int width) {
    return BYTE_ARRAY_OFFSET + slots + (long) index * (isArray ? width : Long.BYTES);
  }

  /** Where the value starts that a slot points to. */
  private int startOf(int index) {
    return start + Spans.start(getLong(index));
  }

  @Override
  public int size() {
    return count;
  }

  @Override
  public boolean isNull(int index) {
    return isNull(bytes, nulls, index);
  }

  /** A shift counts modulo 64, and so finds the index's bit in its word. */
  static boolean isNull(byte[] row, int nullBits, int index) {
    return (Swar.get(row, nullBits + (long) (index >>> 6) * Long.BYTES) >>> index & 1) != 0;
  }

  @Override
  public boolean getBoolean(int index) {
    return getByte(index) != 0;
  }

  @Override
  public byte getByte(int index) {
    return Platform.getByte(bytes, offsetOf(index, Byte.BYTES));
  }

  @Override
  public short getShort(int index) {
    return Platform.getShort(bytes, offsetOf(index, Short.BYTES));
  }

  @Override
  public int getInt(int index) {
    return Platform.getInt(bytes, offsetOf(index, Integer.BYTES));
  }

  @Override
  public long getLong(int index) {
    return Swar.get(bytes, slots + (long) index * Long.BYTES);
  }

  @Override
  public float getFloat(int index) {
    return Float.intBitsToFloat(getInt(index));
  }

  @Override
  public double getDouble(int index) {
    return Double.longBitsToDouble(getLong(index));
  }

  @Override
  public BigDecimal getDecimal(int index, Decimal type) {
    return sparksView().getDecimal(index, type.precision(), type.scale()).toJavaBigDecimal();
  }

  @Override
  public long getDays(int index) {
    return getInt(index);
  }

  @Override
  public long getMicros(int index) {
    return getLong(index);
  }

  @Override
  public void appendText(int index, OutputBuffer out) {
    int from = startOf(index);
    out.append(bytes, from, from + Spans.length(getLong(index)));
  }

  @Override
  public int writeJsonString(int index, OutputBuffer out, int at) {
    return JsonStrings.write(bytes, startOf(index), Spans.length(getLong(index)), out, at);
  }

  @Override
  public byte[] getBinary(int index) {
    return sparksView().getBinary(index);
  }

  @Override
  public byte[] getVariantValue(int index) {
    return VariantObjects.valueOf(VariantColumns.get(sparksView(), index));
  }

  @Override
  public byte[] getVariantMetadata(int index) {
    return VariantObjects.metadataOf(VariantColumns.get(sparksView(), index));
  }

  /** Spark's own getters, for the rarer types. They do not use the size that they are given. */
  private SpecializedGetters sparksView() {
    long offset = (long) BYTE_ARRAY_OFFSET + start;
    if (isArray) {
      UnsafeArrayData array = new UnsafeArrayData();
      array.pointTo(bytes, offset, 0);
      return array;
    }
    UnsafeRow struct = new UnsafeRow(count);
    struct.pointTo(bytes, offset, 0);
    return struct;
  }

  @Override
  public IndexedValues getStruct(int index, int fieldCount) {
    return inner().pointToStruct(bytes, startOf(index), fieldCount);
  }

  @Override
  public IndexedValues getArray(int index) {
    return inner().pointToArray(bytes, startOf(index));
  }

  /** A map is the size of its array of keys, that array, and then the array of values. */
  @Override
  public IndexedValues getMapKeys(int index) {
    if (keys == null) {
      keys = new UnsafeRowValues();
    }
    return keys.pointToArray(bytes, startOf(index) + Long.BYTES);
  }

  @Override
  public IndexedValues getMapValues(int index) {
    int map = startOf(index);
    return inner().pointToArray(bytes, map + Long.BYTES + (int) Swar.get(bytes, map));
  }
}

package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.WriteException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values inside a generated object, a list or a map, as the encoder asks for them. */
final class ObjectValues implements IndexedValues {
  private static final long MICROS_PER_SECOND = 1_000_000;
  private static final int NANOS_PER_MICRO = 1_000;

  private final @Nullable Object[] values;
  private final ValueMapper container;

  ObjectValues(@Nullable Object[] values, ValueMapper container) {
    this.values = values;
    this.container = container;
  }

  /** The fields of a POJO or a record. */
  static ObjectValues of(Object object, ValueMapper struct) {
    return new ObjectValues(((StructMapper) struct).valuesOf(object), struct);
  }

  private Object at(int index) {
    return Objects.requireNonNull(values[index]);
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public boolean isNull(int index) {
    return values[index] == null;
  }

  @Override
  public boolean getBoolean(int index) {
    return (Boolean) at(index);
  }

  @Override
  public byte getByte(int index) {
    return (Byte) at(index);
  }

  @Override
  public short getShort(int index) {
    return (Short) at(index);
  }

  @Override
  public int getInt(int index) {
    return (Integer) at(index);
  }

  @Override
  public long getLong(int index) {
    return (Long) at(index);
  }

  @Override
  public float getFloat(int index) {
    return (Float) at(index);
  }

  @Override
  public double getDouble(int index) {
    return (Double) at(index);
  }

  @Override
  public BigDecimal getDecimal(int index, Decimal type) {
    return (BigDecimal) at(index);
  }

  @Override
  public long getDays(int index) {
    return ((LocalDate) at(index)).toEpochDay();
  }

  @Override
  public long getMicros(int index) {
    Object value = at(index);
    Instant time =
        value instanceof Instant
            ? (Instant) value
            : ((LocalDateTime) value).toInstant(ZoneOffset.UTC);
    // Before 1970 it counts back from the next second, so that the earliest time does not overflow.
    int carry = time.getEpochSecond() < 0 ? 1 : 0;
    try {
      return Math.addExact(
          Math.multiplyExact(time.getEpochSecond() + carry, MICROS_PER_SECOND),
          time.getNano() / NANOS_PER_MICRO - carry * MICROS_PER_SECOND);
    } catch (ArithmeticException overflow) {
      throw new WriteException(value + " is beyond the range of a timestamp. Correct it.");
    }
  }

  @Override
  public void appendText(int index, OutputBuffer out) {
    out.append((String) at(index));
  }

  @Override
  public int writeJsonString(int index, OutputBuffer out, int at) {
    return JsonStrings.write((String) at(index), out, at);
  }

  @Override
  public byte[] getBinary(int index) {
    return (byte[]) at(index);
  }

  @Override
  public byte[] getVariantValue(int index) {
    return VariantObjects.valueOf(at(index));
  }

  @Override
  public byte[] getVariantMetadata(int index) {
    return VariantObjects.metadataOf(at(index));
  }

  @Override
  public IndexedValues getStruct(int index, int fieldCount) {
    return of(at(index), container.child(index));
  }

  @Override
  public IndexedValues getArray(int index) {
    return new ObjectValues(((List<?>) at(index)).toArray(), container.child(index));
  }

  @Override
  public IndexedValues getMapKeys(int index) {
    return new ObjectValues(((Map<?, ?>) at(index)).keySet().toArray(), container.child(index));
  }

  @Override
  public IndexedValues getMapValues(int index) {
    return new ObjectValues(((Map<?, ?>) at(index)).values().toArray(), container.child(index));
  }
}

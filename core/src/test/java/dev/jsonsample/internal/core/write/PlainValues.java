package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.decode.TapeValues;
import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Gives an encoder the Java objects that {@link TapeValues} makes. */
public final class PlainValues implements IndexedValues {
  private final List<?> values;
  private final IntFunction<Type> types;

  private PlainValues(Collection<?> values, IntFunction<Type> types) {
    this.values = new ArrayList<>(values);
    this.types = types;
  }

  /** The fields of a struct, from a map by key. */
  public static PlainValues of(Type struct, Object byKey) {
    List<Field> fields = struct.fields();
    return new PlainValues(
        fields.stream().map(field -> ((Map<?, ?>) byKey).get(field.key())).collect(toList()),
        index -> fields.get(index).type());
  }

  @Override
  public int size() {
    return values.size();
  }

  @Override
  public boolean isNull(int index) {
    return values.get(index) == null;
  }

  @Override
  public boolean getBoolean(int index) {
    return (Boolean) values.get(index);
  }

  @Override
  public byte getByte(int index) {
    return (Byte) values.get(index);
  }

  @Override
  public short getShort(int index) {
    return (Short) values.get(index);
  }

  @Override
  public int getInt(int index) {
    return (Integer) values.get(index);
  }

  @Override
  public long getLong(int index) {
    return (Long) values.get(index);
  }

  @Override
  public float getFloat(int index) {
    return (Float) values.get(index);
  }

  @Override
  public double getDouble(int index) {
    return (Double) values.get(index);
  }

  @Override
  public BigDecimal getDecimal(int index, Decimal type) {
    return (BigDecimal) values.get(index);
  }

  @Override
  public long getDays(int index) {
    return ((LocalDate) values.get(index)).toEpochDay();
  }

  @Override
  public long getMicros(int index) {
    Instant time = (Instant) values.get(index);
    return time.getEpochSecond() * 1_000_000 + time.getNano() / 1000;
  }

  @Override
  public void appendText(int index, OutputBuffer out) {
    out.append(utf8At(index));
  }

  @Override
  public int writeJsonString(int index, OutputBuffer out, int at) {
    byte[] text = utf8At(index);
    return JsonStrings.write(text, 0, text.length, out, at);
  }

  /** A test may give bytes, to have some that are not UTF-8. */
  private byte[] utf8At(int index) {
    Object text = values.get(index);
    return text instanceof String ? ((String) text).getBytes(UTF_8) : (byte[]) text;
  }

  /** Bytes are held as the text of {@code Arrays.toString}, so that they compare by content. */
  @Override
  public byte[] getBinary(int index) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Pattern.compile("-?\\d+")
        .matcher((String) values.get(index))
        .results()
        .forEach(number -> bytes.write(Byte.parseByte(number.group())));
    return bytes.toByteArray();
  }

  @Override
  public byte[] getVariantValue(int index) {
    byte[] variant = getBinary(index);
    return Arrays.copyOfRange(variant, Integer.BYTES, metadataStart(variant));
  }

  @Override
  public byte[] getVariantMetadata(int index) {
    byte[] variant = getBinary(index);
    return Arrays.copyOfRange(variant, metadataStart(variant), variant.length);
  }

  private static int metadataStart(byte[] variant) {
    return Integer.BYTES + ByteBuffer.wrap(variant).order(ByteOrder.LITTLE_ENDIAN).getInt();
  }

  @Override
  public IndexedValues getStruct(int index, int fieldCount) {
    return of(types.apply(index), values.get(index));
  }

  @Override
  public IndexedValues getArray(int index) {
    return new PlainValues((List<?>) values.get(index), any -> types.apply(index).element());
  }

  @Override
  public IndexedValues getMapKeys(int index) {
    return new PlainValues(((Map<?, ?>) values.get(index)).keySet(), any -> Scalar.STRING);
  }

  @Override
  public IndexedValues getMapValues(int index) {
    return new PlainValues(
        ((Map<?, ?>) values.get(index)).values(), any -> types.apply(index).element());
  }
}

package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A sink that makes Java objects, written from the layout that {@link Tape} documents. */
public final class TapeValues implements Type.Visitor<Object> {
  private final Tape tape;
  private final long word;

  private TapeValues(Tape tape, long word) {
    this.tape = tape;
    this.word = word;
  }

  /** The record, as a map from key to value that leaves out nulls. */
  public static Object of(Tape tape) {
    return new Struct(tape.fields()).accept(new TapeValues(tape, Tape.RECORD));
  }

  @Override
  public Object scalar(Scalar scalar) {
    switch (scalar) {
      case BOOLEAN:
        return word != 0;
      case TINYINT:
        return (byte) word;
      case SMALLINT:
        return (short) word;
      case INT:
        return (int) word;
      case BIGINT:
        return word;
      case FLOAT:
        return Float.intBitsToFloat((int) word);
      case DOUBLE:
        return Double.longBitsToDouble(word);
      case STRING:
        return new String(bytes(), UTF_8);
      case BINARY:
      case VARIANT:
        return Arrays.toString(bytes());
      case DATE:
        return LocalDate.EPOCH.plus(Period.ofDays((int) word));
      case TIMESTAMP:
      case TIMESTAMP_NTZ:
        return Instant.EPOCH.plus(word, ChronoUnit.MICROS);
      case VOID:
        break;
    }
    throw new AssertionError(scalar);
  }

  @Override
  public Object decimal(Decimal decimal) {
    boolean isWide = Tape.isWideDecimal(decimal.precision());
    return new BigDecimal(
        isWide ? new BigInteger(bytes()) : BigInteger.valueOf(word), decimal.scale());
  }

  @Override
  public Object array(ArrayOf array) {
    return elements((int) word, array.element());
  }

  @Override
  public Object map(MapOf map) {
    List<Object> keys = elements(Tape.mapKeys(word), Scalar.STRING);
    List<Object> values = elements(Tape.mapValues(word), map.element());
    assertThat(keys).doesNotHaveDuplicates().hasSameSizeAs(values);
    Map<Object, Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      entries.put(keys.get(i), values.get(i));
    }
    return entries;
  }

  @Override
  public Object struct(Struct struct) {
    List<Field> fields = struct.fields();
    int entry = (int) word;
    Map<String, Object> values = new LinkedHashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      if ((tape.presentFields(Tape.masksOf(entry, fields.size(), i)) & 1L << i) != 0) {
        values.put(fields.get(i).key(), valueAt(entry + i, fields.get(i).type()));
      }
    }
    return values;
  }

  private List<Object> elements(int entry, Type type) {
    int length = (int) tape.words()[entry];
    List<Object> elements = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      boolean isNull = (tape.words()[entry + 1 + i / 64] & 1L << i) != 0;
      elements.add(isNull ? null : valueAt(entry + 1 + Tape.maskWords(length) + i, type));
    }
    return elements;
  }

  private Object valueAt(int index, Type type) {
    return type.accept(new TapeValues(tape, tape.words()[index]));
  }

  private byte[] bytes() {
    return Arrays.copyOfRange(tape.bytesOf(word), Spans.start(word), Spans.end(word));
  }
}

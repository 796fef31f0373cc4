package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Utf8Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The mapper of each type. They give the values that the encoder gives in Spark. */
public final class ValueMappers {
  private ValueMappers() {}

  public static ValueMapper scalar(Type type) {
    if (type instanceof Decimal) {
      return decimal((Decimal) type);
    }
    switch ((Scalar) type) {
      case BOOLEAN:
        return (tape, word) -> word != 0;
      case TINYINT:
        return (tape, word) -> (byte) word;
      case SMALLINT:
        return (tape, word) -> (short) word;
      case INT:
        return (tape, word) -> (int) word;
      case BIGINT:
        return (tape, word) -> word;
      case FLOAT:
        return (tape, word) -> Float.intBitsToFloat((int) word);
      case DOUBLE:
        return (tape, word) -> Double.longBitsToDouble(word);
      case STRING:
        return ValueMappers::textOf;
      case BINARY:
        return ValueMappers::bytesOf;
      case DATE:
        return (tape, word) -> dateOf((int) word);
      case TIMESTAMP:
        return (tape, word) -> instantOf(word);
      case TIMESTAMP_NTZ:
        return (tape, word) -> LocalDateTime.ofInstant(instantOf(word), ZoneOffset.UTC);
      case VARIANT:
        return (tape, word) -> VariantObjects.ofRowBytes(bytesOf(tape, word));
      case VOID:
        break;
    }
    throw new IllegalArgumentException("No generated class has a " + type);
  }

  private static ValueMapper decimal(Decimal type) {
    int scale = type.scale();
    return Tape.isWideDecimal(type.precision())
        ? (tape, word) -> new BigDecimal(new BigInteger(bytesOf(tape, word)), scale)
        : (tape, word) -> BigDecimal.valueOf(word, scale);
  }

  private static String textOf(Tape tape, long span) {
    return Utf8Text.decode(tape.bytesOf(span), Spans.start(span), Spans.length(span));
  }

  private static byte[] bytesOf(Tape tape, long span) {
    return Arrays.copyOfRange(tape.bytesOf(span), Spans.start(span), Spans.end(span));
  }

  private static LocalDate dateOf(int days) {
    return LocalDate.ofEpochDay(days);
  }

  private static Instant instantOf(long micros) {
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
  }

  public static ValueMapper struct(GeneratedClass target, List<ValueMapper> fields) {
    return new StructMapper(target, fields);
  }

  /** An ARRAY, as an {@code ArrayList}. */
  public static ValueMapper list(ValueMapper element) {
    return new ContainerMapper(element) {
      @Override
      public Object read(Tape tape, long word) {
        int entry = (int) word;
        int size = (int) tape.words()[entry];
        List<@Nullable Object> list = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
          list.add(elementAt(tape, entry, i, element));
        }
        return list;
      }
    };
  }

  /** A MAP, as a read-only {@code Map} that keeps the order of its keys. */
  public static ValueMapper map(ValueMapper value) {
    return new ContainerMapper(value) {
      @Override
      public Object read(Tape tape, long word) {
        int keys = Tape.mapKeys(word);
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0, size = (int) tape.words()[keys]; i < size; i++) {
          map.put(
              elementAt(tape, keys, i, ValueMappers::textOf),
              elementAt(tape, Tape.mapValues(word), i, value));
        }
        return Collections.unmodifiableMap(map);
      }
    };
  }

  /** One element of the array at an entry, whose layout {@link Tape} describes. */
  private static @Nullable Object elementAt(Tape tape, int entry, int index, ValueMapper element) {
    long[] words = tape.words();
    int nulls = entry + 1;
    return (words[nulls + (index >>> 6)] & 1L << index) != 0
        ? null
        : element.read(tape, words[nulls + Tape.maskWords((int) words[entry]) + index]);
  }

  private abstract static class ContainerMapper implements ValueMapper {
    private final ValueMapper content;

    ContainerMapper(ValueMapper content) {
      this.content = content;
    }

    @Override
    public ValueMapper child(int index) {
      return content;
    }
  }
}

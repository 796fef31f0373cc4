package dev.jsonsample.processor.internal.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.lang.reflect.ParameterizedType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes random schemas, and random objects of the classes that are generated for them. */
final class RandomObjects {
  private static final List<Scalar> SCALARS =
      List.copyOf(EnumSet.range(Scalar.BOOLEAN, Scalar.TIMESTAMP_NTZ));
  private static final List<String> TIME_FORMATS =
      List.of("epochMillis", "dd/MM/yyyy HH:mm:ss.SSSSSS");

  private final Random random;

  RandomObjects(long seed) {
    this.random = new Random(seed);
  }

  /** The property of the field at index 3 is {@code f3}, whatever else its key holds. */
  Struct struct(int width, int depth) {
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      Field field = new Field("f" + i + pick(List.of("", " ", "\"", "\\", "\n")), type(depth - 1));
      if (field.type() == Scalar.TIMESTAMP && random.nextBoolean()) {
        field = field.with(FieldRule.FORMAT, pick(TIME_FORMATS));
      }
      fields.add(field.with(FieldRule.QUOTED, field.type().isNumeric() && random.nextBoolean()));
    }
    return new Struct(fields);
  }

  private Type type(int depth) {
    return switch (random.nextInt(depth == 0 ? 7 : 10)) {
      case 0 -> pick(List.of(new Decimal(9, 2), new Decimal(18, 0), new Decimal(38, 20)));
      case 7 -> struct(1 + random.nextInt(4), depth);
      case 8 -> new ArrayOf(type(depth - 1));
      case 9 -> new MapOf(type(depth - 1));
      default -> pick(SCALARS);
    };
  }

  Object value(Type type, java.lang.reflect.Type java) throws ReflectiveOperationException {
    if (type instanceof Scalar scalar) {
      return scalar(scalar);
    }
    if (type instanceof Decimal decimal) {
      BigInteger digits = new BigInteger(random.nextInt(3 * decimal.precision()), random);
      return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), decimal.scale());
    }
    if (java instanceof ParameterizedType container) {
      java.lang.reflect.Type[] arguments = container.getActualTypeArguments();
      Map<String, Object> entries = new LinkedHashMap<>();
      for (int count = random.nextInt(random.nextInt(20) == 0 ? 140 : 4); count > 0; count--) {
        entries.put(count + text(), valueOrNull(type.element(), arguments[arguments.length - 1]));
      }
      return type instanceof MapOf ? entries : new ArrayList<>(entries.values());
    }
    return object(type.fields(), (Class<?>) java);
  }

  private Object valueOrNull(Type type, java.lang.reflect.Type java)
      throws ReflectiveOperationException {
    return random.nextInt(5) == 0 ? null : value(type, java);
  }

  private Object object(List<Field> fields, Class<?> java) throws ReflectiveOperationException {
    Object pojo = java.isRecord() ? null : java.getConstructor().newInstance();
    Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      java.lang.reflect.Field member = java.getDeclaredField("f" + i);
      values[i] = valueOrNull(fields.get(i).type(), member.getGenericType());
      if (values[i] instanceof Instant time
          && fields.get(i).rules().get(FieldRule.FORMAT).equals("epochMillis")) {
        values[i] = time.truncatedTo(ChronoUnit.MILLIS);
      }
      if (pojo != null) {
        java.getMethod("setF" + i, member.getType()).invoke(pojo, values[i]);
      }
    }
    return pojo != null ? pojo : java.getConstructors()[0].newInstance(values);
  }

  private Object scalar(Scalar type) {
    long bits = random.nextLong();
    Instant time = Instant.EPOCH.plus(bits / 200, ChronoUnit.MICROS);
    return switch (type) {
      case BOOLEAN -> bits > 0;
      case TINYINT -> (byte) bits;
      case SMALLINT -> (short) bits;
      case INT -> (int) bits;
      case BIGINT -> bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case STRING -> text();
      case BINARY -> text().getBytes(UTF_8);
      case DATE -> LocalDate.ofInstant(time, ZoneOffset.UTC);
      case TIMESTAMP -> time;
      case TIMESTAMP_NTZ -> LocalDateTime.ofInstant(time, ZoneOffset.UTC);
      case VARIANT, VOID -> throw new IllegalArgumentException(type.name());
    };
  }

  private String text() {
    return Stream.generate(() -> pick(List.of("word", " ", "\"", "\\", "\n", "\0", "é", "😀")))
        .limit(random.nextInt(6))
        .collect(joining());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

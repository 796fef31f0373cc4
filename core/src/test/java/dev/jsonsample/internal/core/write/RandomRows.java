package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.IsoTime;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Random schemas with rules, and records that they hold, as {@link PlainValues} takes them. */
public final class RandomRows {
  private static final long DAY = IsoTime.MICROS_PER_DAY;
  private static final List<String> KEYS =
      List.of("a", "b c", "é", "q\"", "x,y", "eight_ch", "k".repeat(20), "k".repeat(21));
  private static final int[] CHARACTERS =
      "abc 09/,;|#'\"\\\t\r\n\1\u007fé€\u2028😀".codePoints().toArray();
  private static final List<Double> ODD_DOUBLES =
      List.of(Double.NaN, 1 / 0.0, -1 / 0.0, -0.0, 0.0, 1.234, 1e3, Double.MIN_VALUE);

  /** Each format, with the microseconds that it can tell apart. */
  private static final Map<String, Long> FORMATS =
      new TreeMap<>(
          Map.of(
              "", 1L,
              "epochDays", 1L,
              "epochSeconds", 1L,
              "epochMillis", 1L,
              "epochNanos", 1L,
              "ddMMyyyy", DAY,
              "d MMM, yyyy '\"at\"' HH:mm:ss.SSS", 1000L));

  private final Random random;

  public RandomRows(long seed) {
    this.random = new Random(seed);
  }

  /** A struct whose fields nest at most so deep. */
  public Struct struct(int depth) {
    List<String> keys = new ArrayList<>(KEYS);
    Collections.shuffle(keys, random);
    List<Field> fields = new ArrayList<>();
    for (String key : keys.subList(0, 1 + random.nextInt(6))) {
      fields.add(
          new Field(key, type(depth))
              .with(FieldRule.FORMAT, pick(List.copyOf(FORMATS.keySet())))
              .with(FieldRule.NUMBER_STYLE, pick(List.of(NumberStyle.values())))
              .with(FieldRule.QUOTED, oneIn(3))
              .with(FieldRule.BARE, oneIn(2))
              .with(FieldRule.REQUIRED, oneIn(5)));
    }
    return new Struct(fields);
  }

  private Type type(int depth) {
    switch (random.nextInt(depth == 0 ? 6 : 9)) {
      case 0:
        int precision = 1 + random.nextInt(Decimal.MAX_PRECISION);
        return new Decimal(precision, random.nextInt(precision + 1));
      case 1:
        return Scalar.STRING;
      case 6:
        return struct(depth - 1);
      case 7:
        return new ArrayOf(type(depth - 1));
      case 8:
        return new MapOf(type(depth - 1));
      default:
        return pick(List.copyOf(EnumSet.range(Scalar.BOOLEAN, Scalar.TIMESTAMP_NTZ)));
    }
  }

  public Map<String, Object> record(Type struct) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Field field : struct.fields()) {
      if (field.required() || !oneIn(5)) {
        values.put(field.key(), value(field.type(), field.rules()));
      }
    }
    return values;
  }

  private Object value(Type type, FieldRules rules) {
    if (type instanceof Struct) {
      return record(type);
    }
    if (type instanceof Decimal) {
      Decimal decimal = (Decimal) type;
      BigInteger digits =
          new BigInteger(random.nextInt(130), random).mod(BigInteger.TEN.pow(decimal.precision()));
      return new BigDecimal(oneIn(2) ? digits : digits.negate(), decimal.scale());
    }
    if (type instanceof Scalar) {
      return type.isTemporal() ? time(type, rules) : scalar((Scalar) type);
    }
    Map<String, Object> items = new LinkedHashMap<>();
    for (int count = random.nextInt(4); count > 0; count--) {
      items.put(text(), oneIn(6) ? null : value(type.element(), rules));
    }
    return type instanceof MapOf ? items : new ArrayList<>(items.values());
  }

  private Object scalar(Scalar type) {
    long bits = random.nextLong() >> (oneIn(2) ? 0 : random.nextInt(64));
    double odd = pick(ODD_DOUBLES);
    return Map.<Scalar, Object>of(
            Scalar.BOOLEAN,
            bits > 0,
            Scalar.TINYINT,
            (byte) bits,
            Scalar.SMALLINT,
            (short) bits,
            Scalar.INT,
            (int) bits,
            Scalar.BIGINT,
            bits,
            Scalar.FLOAT,
            oneIn(4) ? (float) odd : Float.intBitsToFloat((int) bits),
            Scalar.DOUBLE,
            oneIn(4) ? odd : Double.longBitsToDouble(bits),
            Scalar.STRING,
            text(),
            Scalar.BINARY,
            Arrays.toString(text().getBytes(UTF_8)))
        .get(type);
  }

  /** From about the year 500 to 3400. */
  private Object time(Type type, FieldRules rules) {
    long micros = random.nextLong() / 200;
    micros -= Math.floorMod(micros, FORMATS.get(rules.get(FieldRule.FORMAT)));
    return type == Scalar.DATE
        ? LocalDate.ofEpochDay(Math.floorDiv(micros, DAY))
        : Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
  }

  private String text() {
    int kinds = oneIn(2) ? 6 : CHARACTERS.length;
    int[] text =
        random
            .ints(random.nextInt(oneIn(20) ? 700 : 12), 0, kinds)
            .map(i -> CHARACTERS[i])
            .toArray();
    return new String(text, 0, text.length);
  }

  public boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package dev.jsonsample.internal.core.json.decode;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.JsonText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;

/** Random types, and values of them together with JSON that spells each in some valid way. */
final class RandomValues {
  private static final List<String> KEYS =
      List.of("a", "A", "", "é", "q\"", "eight_ch", "a_key_of_16_bytes", "k".repeat(41));
  private static final List<Type> SCALARS =
      List.of(Scalar.STRING, Scalar.BIGINT, Scalar.DOUBLE, new Decimal(18, 3), new Decimal(38, 3));
  private static final int[] CHARACTERS = "abc 09/\"\\\n\0é€😀".codePoints().toArray();

  /** Values that fit few types, for members that are unknown or that a later one replaces. */
  private static final List<String> OTHERS =
      List.of("null", "true", "-Infinity", "\"x\"", "[{},1.5]", "{\"a\":[],\"a\":{}}");

  private final Random random;
  private final StringBuilder json = new StringBuilder();

  RandomValues(long seed) {
    this.random = new Random(seed);
  }

  Struct struct(int depth) {
    List<String> keys = new ArrayList<>(KEYS);
    Collections.shuffle(keys, random);
    List<Field> fields = new ArrayList<>();
    keys.subList(0, 1 + random.nextInt(4))
        .forEach(key -> fields.add(new Field(key, type(depth - 1))));
    for (int extra = oneIn(15) ? 70 : 0; extra > 0; extra--) {
      fields.add(new Field("w" + extra, type(0)));
    }
    return new Struct(fields);
  }

  private Type type(int depth) {
    switch (depth == 0 ? -1 : random.nextInt(6)) {
      case 0:
        return struct(depth);
      case 1:
        return new ArrayOf(type(depth - 1));
      case 2:
        return new MapOf(type(depth - 1));
      default:
        return pick(SCALARS);
    }
  }

  /** The JSON of the values that were made since the last call. */
  String takeJson() {
    String text = json.toString();
    json.setLength(0);
    return text;
  }

  /** A value as {@link TapeValues} gives it. */
  Object value(Type type) {
    return type.accept(
        new Type.Visitor<Object>() {
          @Override
          public Object scalar(Scalar scalar) {
            if (scalar == Scalar.STRING) {
              return string(text());
            }
            return scalar == Scalar.BIGINT
                ? number(random.nextLong() >> random.nextInt(64))
                : number(Double.longBitsToDouble(random.nextLong()));
          }

          @Override
          public Object decimal(Decimal decimal) {
            BigInteger digits =
                new BigInteger(random.nextInt(130), random)
                    .mod(BigInteger.TEN.pow(decimal.precision()));
            return number(new BigDecimal(oneIn(2) ? digits : digits.negate(), decimal.scale()));
          }

          @Override
          public Object array(ArrayOf array) {
            List<Object> elements = new ArrayList<>();
            json.append('[');
            for (int i = count(); i > 0; i--) {
              elements.add(valueOrNull(array.element()));
              json.append(i > 1 ? "," : "").append(space());
            }
            json.append(']');
            return elements;
          }

          @Override
          public Object map(MapOf map) {
            return object(
                IntStream.range(0, count())
                    .mapToObj(i -> new Field(i + ":" + text(), map.element()))
                    .collect(toList()),
                false);
          }

          @Override
          public Object struct(Struct struct) {
            List<Field> fields = new ArrayList<>(struct.fields());
            fields.removeIf(field -> oneIn(10));
            if (oneIn(3)) {
              Collections.shuffle(fields, random);
            }
            Map<String, Object> values = object(fields, true);
            values.values().removeIf(Objects::isNull);
            return values;
          }
        });
  }

  private Map<String, Object> object(List<Field> fields, boolean mayHaveUnknownKeys) {
    Map<String, Object> values = new HashMap<>();
    json.append('{');
    for (Field field : fields) {
      json.append(values.isEmpty() ? "" : ",");
      while (oneIn(12)) {
        key(mayHaveUnknownKeys && oneIn(2) ? "unknown" : field.key());
        json.append(pick(OTHERS)).append(',');
      }
      key(field.key());
      values.put(field.key(), valueOrNull(field.type()));
    }
    json.append(space()).append('}');
    return values;
  }

  private Object valueOrNull(Type type) {
    if (oneIn(10)) {
      json.append("null");
      return null;
    }
    return value(type);
  }

  private void key(String key) {
    json.append(space());
    string(key);
    json.append(space()).append(':').append(space());
  }

  private Object number(Object number) {
    json.append(number);
    return number;
  }

  private String string(String text) {
    if (oneIn(10)) {
      json.append('"');
      text.chars()
          .forEach(unit -> json.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5));
      json.append('"');
    } else {
      json.append(JsonText.quote(text));
    }
    return text;
  }

  private String text() {
    int[] text =
        random
            .ints(random.nextInt(oneIn(5) ? 70 : 10), 0, oneIn(2) ? 6 : CHARACTERS.length)
            .map(i -> CHARACTERS[i])
            .toArray();
    return new String(text, 0, text.length);
  }

  private int count() {
    return oneIn(50) ? 70 : random.nextInt(4);
  }

  private String space() {
    return oneIn(10) ? pick(List.of(" ", "\t", "\r\n  ")) : "";
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

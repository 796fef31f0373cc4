package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Random schemas, records that fit them, and ways to spoil those. */
final class RandomJson {
  private static final DataType[] SCALARS =
      Stream.of(
              "STRING STRING BIGINT DOUBLE BOOLEAN TINYINT SMALLINT INT FLOAT BINARY DATE TIMESTAMP"
                  .concat(" TIMESTAMP_NTZ DECIMAL(9,2) DECIMAL(18,0) DECIMAL(19,4) DECIMAL(38,10)")
                  .split(" "))
          .map(DataType::fromDDL)
          .toArray(DataType[]::new);

  private static final String[] KEYS = {
    "a", "A", "b", "id", "", "a.b", "é", "键", "q\"", "eight_ch", "a_key_of_16_bytes", "k".repeat(41)
  };

  private static final int[] CHARACTERS =
      "abcxyz019 /\"\\\n\t\0\177éß€\u0800\uFFFF😀\uDBFF\uDFFF".codePoints().toArray();

  /** Values at the edges of types and of JSON, some of which only Spark accepts. */
  private static final String[] ODD_VALUES =
      ("-0 -0.0 1.0 1e2 1.10 200 -129 9223372036854775807 9223372036854775808 1e400 1e-400 01 1. .5"
              + " +1 0.005 NaN Infinity -Infinity -NaN +Infinity INF [NaN] 'x' tru nul true [] {} [1,\"a\"] [[1]] {\"a\":1.50} \"\""
              + " \"NaN\" \"+INF\" \"12\" \"1,5\" \"\\ud800\" \"\\udc00\\u0041\" \"\\'\" \"QQ\" \"QR==\""
              + " \"2024-02-30\" \"2024-2-3\" \"2024-02-03T10:15\" \"2024-02-03T10:15:00Z\""
              + " \"0000-01-01\" \"2024-02-03\" 1700000000 1700000000000 {\"k\":1,\"k\":2}"
              + " {\"k\":[],\"k\":null}")
          .split(" ");

  private static final byte[] DAMAGE = "{}[]\",:\\ \t\r\n0-e.nu\0".getBytes(UTF_8);

  private final Random random;
  private final double oddness;

  /**
   * Oddness is the chance that a value is an odd one, or that a key is repeated or in upper case.
   */
  RandomJson(Random random, double oddness) {
    this.random = random;
    this.oddness = oddness;
  }

  StructType schema() {
    return struct(3);
  }

  private StructType struct(int depth) {
    List<String> keys = new ArrayList<>(List.of(KEYS));
    Collections.shuffle(keys, random);
    StructType struct = new StructType();
    for (String key : keys.subList(0, 1 + random.nextInt(5))) {
      struct = struct.add(key, type(depth - 1));
    }
    for (int extra = random.nextInt(30) == 0 ? 70 : 0; extra > 0; extra--) {
      struct = struct.add("w" + extra, type(0));
    }
    return struct;
  }

  private DataType type(int depth) {
    switch (depth == 0 ? -1 : random.nextInt(7)) {
      case 0:
        return struct(depth);
      case 1:
        return DataTypes.createArrayType(type(depth - 1));
      case 2:
        return DataTypes.createMapType(DataTypes.StringType, type(depth - 1));
      default:
        return pick(SCALARS);
    }
  }

  /** Keys come in any order, and some are missing or unknown. */
  String record(StructType schema) {
    List<String> members = new ArrayList<>();
    for (StructField field : schema.fields()) {
      for (int n = chance(oddness) ? 2 : chance(0.1) ? 0 : 1; n > 0; n--) {
        String key = chance(oddness) ? field.name().toUpperCase(Locale.ROOT) : field.name();
        members.add(member(key, value(field.dataType())));
      }
    }
    if (chance(0.3)) {
      members.add(member("unknown" + random.nextInt(3), value(type(2))));
    }
    if (chance(0.3)) {
      Collections.shuffle(members, random);
    }
    return "{" + String.join(",", members) + space() + "}";
  }

  /** A value of any shape, as a VARIANT takes it. */
  String anyValue() {
    return value(type(3));
  }

  private String member(String key, String value) {
    return space() + string(key) + space() + ":" + value;
  }

  private String value(DataType type) {
    String value = chance(oddness) ? pick(ODD_VALUES) : chance(0.1) ? "null" : fitting(type);
    return space() + value + space();
  }

  private String fitting(DataType type) {
    if (type instanceof StructType) {
      return record((StructType) type);
    }
    if (type instanceof ArrayType) {
      return "[" + several(() -> value(((ArrayType) type).elementType())) + "]";
    }
    if (type instanceof MapType) {
      int[] serial = {0};
      DataType values = ((MapType) type).valueType();
      return "{" + several(() -> member(serial[0]++ + "/" + text(), value(values))) + "}";
    }
    if (type instanceof DecimalType) {
      DecimalType decimal = (DecimalType) type;
      BigInteger digits =
          new BigInteger(1 + random.nextInt(130), random)
              .mod(BigInteger.TEN.pow(decimal.precision()));
      return new BigDecimal(chance(0.5) ? digits : digits.negate(), decimal.scale()).toString();
    }
    return scalar(type);
  }

  private String scalar(DataType type) {
    switch (type.sql()) {
      case "STRING":
        return string(text());
      case "BOOLEAN":
        return String.valueOf(random.nextBoolean());
      case "FLOAT":
      case "DOUBLE":
        return String.valueOf(random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20));
      case "BINARY":
        return string(Base64.getEncoder().encodeToString(text().getBytes(UTF_8)));
      case "DATE":
        return string(date());
      case "TIMESTAMP":
        return string(dateTime() + pick("", "Z", "+02:00", "-0930"));
      case "TIMESTAMP_NTZ":
        return string(dateTime());
      default:
        int bits = 1 + random.nextInt(type.defaultSize() * Byte.SIZE);
        return String.valueOf(random.nextLong() >> (Long.SIZE - bits));
    }
  }

  private String date() {
    int day = chance(0.8) ? 19_700 + random.nextInt(400) : random.nextInt(3_000_000) - 700_000;
    return LocalDate.ofEpochDay(day).toString();
  }

  private String dateTime() {
    int second = random.nextInt(86_400);
    String time =
        String.format(Locale.ROOT, "%02d:%02d:%02d", second / 3600, second / 60 % 60, second % 60);
    return date() + pick("T", " ") + time + pick("", ".5", ".123", ".123456", ".123456789");
  }

  private String several(Supplier<String> item) {
    int count = chance(0.02) ? 70 : random.nextInt(4);
    return Stream.generate(item).limit(count).collect(joining(",")) + space();
  }

  private String text() {
    int alphabet = chance(0.6) ? 9 : CHARACTERS.length;
    int[] text =
        random
            .ints(random.nextInt(chance(0.2) ? 70 : 10), 0, alphabet)
            .map(i -> CHARACTERS[i])
            .toArray();
    return new String(text, 0, text.length);
  }

  private String string(String text) {
    boolean asciiOnly = chance(0.2);
    StringBuilder json = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int shortEscape = "\"\\\n\t".indexOf(c);
      if (shortEscape >= 0) {
        json.append('\\').append("\"\\nt".charAt(shortEscape));
      } else if (c < ' ' || (asciiOnly && (c > '~' || c == 'a'))) {
        json.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        json.append(c);
      }
    }
    return json.append('"').toString();
  }

  private String space() {
    return chance(0.9) ? "" : pick(" ", "  ", "\t");
  }

  /** Cuts the text short, or inserts, drops or replaces one byte. */
  byte[] damage(byte[] text) {
    int at = random.nextInt(text.length);
    ByteArrayOutputStream damaged = new ByteArrayOutputStream();
    damaged.write(text, 0, at);
    if (chance(0.8)) {
      if (chance(0.7)) {
        damaged.write(chance(0.8) ? DAMAGE[random.nextInt(DAMAGE.length)] : random.nextInt(256));
      }
      damaged.writeBytes(Arrays.copyOfRange(text, at + random.nextInt(2), text.length));
    }
    return damaged.toByteArray();
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  @SafeVarargs
  final <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}

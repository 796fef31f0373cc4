package dev.jsonsample.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Seeded random schemas, with keys and rules as their metadata, and rows of them. */
final class RandomRows {
  private static final String SCALARS =
      "a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h STRING, i BINARY,"
          + " j DATE, k TIMESTAMP, l TIMESTAMP_NTZ, m DECIMAL(9,2), n DECIMAL(38,20)";
  private static final List<String> FORMATS =
      List.of("", "epochDays", "epochSeconds", "epochMillis", "ddMMyyyyHHmmss.SSSSSS");
  private static final List<Double> ODD_DOUBLES = List.of(Double.NaN, 1 / 0.0, -1 / 0.0, -0.0);

  private final Random random;

  RandomRows(long seed) {
    this.random = new Random(seed);
  }

  StructType struct(int width, int depth) {
    StructType struct = new StructType();
    for (int i = 0; i < width; i++) {
      Metadata rules =
          new MetadataBuilder()
              .putString("jsonsample.key", i + text())
              .putString("jsonsample.format", pick(FORMATS))
              .putBoolean("jsonsample.quoted", random.nextBoolean())
              .putBoolean("jsonsample.bare", random.nextBoolean())
              .build();
      struct = struct.add("f" + i, type(depth - 1), true, rules);
    }
    return struct;
  }

  private DataType type(int depth) {
    switch (depth == 0 ? -1 : random.nextInt(7)) {
      case 0:
        return struct(1 + random.nextInt(4), depth);
      case 1:
        return DataTypes.createArrayType(type(depth - 1));
      case 2:
        return DataTypes.createMapType(DataTypes.StringType, type(depth - 1));
      default:
        return pick(List.of(StructType.fromDDL(SCALARS).fields())).dataType();
    }
  }

  List<Row> rows(StructType schema, int count) {
    return Stream.generate(() -> (Row) value(schema)).limit(count).collect(toList());
  }

  private Object valueOrNull(DataType type) {
    return random.nextInt(6) == 0 ? null : value(type);
  }

  private Object value(DataType type) {
    if (type instanceof StructType) {
      Stream<StructField> fields = Stream.of(((StructType) type).fields());
      return RowFactory.create(fields.map(field -> valueOrNull(field.dataType())).toArray());
    }
    if (type instanceof ArrayType) {
      DataType element = ((ArrayType) type).elementType();
      return Stream.generate(() -> valueOrNull(element)).limit(random.nextInt(4)).toArray();
    }
    if (type instanceof MapType) {
      Map<String, Object> entries = new LinkedHashMap<>();
      for (int count = random.nextInt(4); count > 0; count--) {
        entries.put(text(), valueOrNull(((MapType) type).valueType()));
      }
      return entries;
    }
    if (type instanceof DecimalType) {
      DecimalType decimal = (DecimalType) type;
      BigInteger digits = new BigInteger(random.nextInt(3 * decimal.precision()), random);
      return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), decimal.scale());
    }
    return scalars().get(type.typeName());
  }

  private Map<String, Object> scalars() {
    long bits = random.nextLong();
    boolean odd = random.nextInt(4) == 0;
    Instant time = Instant.EPOCH.plus(bits / 200, ChronoUnit.MICROS);
    return Map.ofEntries(
        Map.entry("boolean", bits > 0),
        Map.entry("byte", (byte) bits),
        Map.entry("short", (short) bits),
        Map.entry("integer", (int) bits),
        Map.entry("long", bits),
        Map.entry("float", odd ? pick(ODD_DOUBLES).floatValue() : Float.intBitsToFloat((int) bits)),
        Map.entry("double", odd ? pick(ODD_DOUBLES) : (Double) Double.longBitsToDouble(bits)),
        Map.entry("string", text()),
        Map.entry("binary", text().getBytes(UTF_8)),
        Map.entry("date", LocalDate.ofInstant(time, ZoneOffset.UTC)),
        Map.entry("timestamp", time),
        Map.entry("timestamp_ntz", LocalDateTime.ofInstant(time, ZoneOffset.UTC)));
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

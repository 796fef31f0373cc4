package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.source.json.ReadPlan;
import dev.jsonsample.internal.source.json.TextReader;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/** The default read's rules, written plainly over Jackson and the JDK. */
final class JacksonOracle {
  private static final ZoneId ZONE = ZoneId.of("America/New_York");
  private static final Object MISFIT = new Object();
  private static final JsonFactory JACKSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private final StructType schema;
  private final UnsafeProjection toUnsafe;
  private final TextReader reader;
  private String text;

  JacksonOracle(StructType schema, DecoderKind kind) {
    this.schema = schema;
    this.toUnsafe = UnsafeProjection.create(schema);
    JsonOptions options =
        SparkJsonOptions.of(
            Map.of("timeZone", ZONE.getId(), "codegen", kind.option), new SQLConf());
    this.reader =
        new TextReader(new ReadPlan(schema, schema, options, List.of()), new ReadCounts());
  }

  /** Asserts that our reader gives the same row for this object, or that both refuse it. */
  void check(byte[] json) throws IOException {
    UnsafeRow actual;
    try {
      actual = reader.record(ByteBuffer.wrap(json));
    } catch (BadRecordException refused) {
      actual = null;
    }
    assertThat(actual).as(() -> new String(json, UTF_8)).isEqualTo(expected(json));
  }

  /** Asserts that the text of a rescued column is a standard JSON object with distinct keys. */
  static void checkRescued(byte[] json) throws IOException {
    List<String> paths = new ArrayList<>();
    try (JsonParser in = new JsonFactory().createParser(new String(json, UTF_8))) {
      assertThat(in.nextToken()).isEqualTo(JsonToken.START_OBJECT);
      while (in.nextToken() != JsonToken.END_OBJECT) {
        paths.add(in.getText());
        in.nextToken();
        in.skipChildren();
      }
      assertThat(in.nextToken()).isNull();
    }
    assertThat(paths).isNotEmpty().doesNotHaveDuplicates();
  }

  private UnsafeRow expected(byte[] json) {
    try {
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(json)).toString();
      try (JsonParser in = JACKSON.createParser(text)) {
        requireNoOtherNonFinite();
        in.nextToken();
        InternalRow row = (InternalRow) read(in, schema);
        requireNoRecord(text.substring(end(in)));
        return toUnsafe.apply(row);
      }
    } catch (IOException | IllegalArgumentException | ArithmeticException refused) {
      return null;
    }
  }

  /** Jackson also takes {@code INF} and a plus sign. */
  private void requireNoOtherNonFinite() throws IOException {
    try (JsonParser in = JACKSON.createParser(text)) {
      do {
        require(in.nextToken() != null);
        require(!in.currentToken().isNumeric() || !in.getText().matches("\\+.*|-?INF"));
      } while (!in.getParsingContext().inRoot());
    }
  }

  /** Only white space, byte-order marks and arrays that hold no record may follow the record. */
  private static void requireNoRecord(String rest) throws IOException {
    for (String part : rest.split("\uFEFF", -1)) {
      try (JsonParser in = JACKSON.createParser(part)) {
        for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
          require(token == JsonToken.START_ARRAY || token == JsonToken.END_ARRAY);
        }
      }
    }
  }

  private Object read(JsonParser in, DataType type) throws IOException {
    JsonToken token = in.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    if (type instanceof StructType || type instanceof MapType) {
      require(token == JsonToken.START_OBJECT);
      return type instanceof MapType ? map(in, (MapType) type) : struct(in, (StructType) type);
    }
    if (type instanceof ArrayType) {
      require(token == JsonToken.START_ARRAY);
      List<Object> elements = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        elements.add(read(in, ((ArrayType) type).elementType()));
      }
      return new GenericArrayData(elements.toArray());
    }
    if (type.sql().equals("STRING")) {
      int start = (int) in.getTokenLocation().getCharOffset();
      in.skipChildren();
      return UTF8String.fromString(
          token.isStructStart() ? text.substring(start, end(in)) : in.getText());
    }
    require(token.isScalarValue());
    return scalar(token, in.getText(), type);
  }

  private Object struct(JsonParser in, StructType type) throws IOException {
    List<String> names = List.of(type.fieldNames());
    Map<String, Object> members =
        members(in, key -> names.contains(key) ? type.apply(key).dataType() : DataTypes.StringType);
    for (String name : names) {
      require(
          members.containsKey(name)
              || members.keySet().stream()
                  .noneMatch(key -> key.equalsIgnoreCase(name) && !names.contains(key)));
    }
    return new GenericInternalRow(names.stream().map(members::get).toArray());
  }

  private Object map(JsonParser in, MapType type) throws IOException {
    Map<String, Object> members = members(in, key -> type.valueType());
    return new ArrayBasedMapData(
        new GenericArrayData(members.keySet().stream().map(UTF8String::fromString).toArray()),
        new GenericArrayData(members.values().toArray()));
  }

  /** Only the last value of each key has to fit. */
  private Map<String, Object> members(JsonParser in, Function<String, DataType> types)
      throws IOException {
    Map<String, Object> members = new LinkedHashMap<>();
    JsonStreamContext object = in.getParsingContext();
    while (in.nextToken() != JsonToken.END_OBJECT) {
      String key = UTF8String.fromString(in.getText()).toString();
      in.nextToken();
      try {
        members.put(key, read(in, types.apply(key)));
      } catch (IllegalArgumentException | ArithmeticException misfit) {
        members.put(key, MISFIT);
        while (!in.getParsingContext().equals(object)) {
          in.nextToken();
        }
      }
    }
    require(!members.containsValue(MISFIT));
    return members;
  }

  private static Object scalar(JsonToken token, String value, DataType type) {
    if (type instanceof DecimalType) {
      return value.isEmpty() ? null : decimal(value, (DecimalType) type);
    }
    Scalar scalar = Scalar.valueOf(type.sql());
    if (scalar.isTemporal()) {
      return temporal(token, value, scalar);
    }
    switch (scalar) {
      case BOOLEAN:
        require(token.isBoolean());
        return Boolean.valueOf(value);
      case BINARY:
        require(token == JsonToken.VALUE_STRING);
        return Base64.getDecoder().decode(value);
      case FLOAT:
      case DOUBLE:
        require(token.isNumeric() || value.matches("NaN|-?Infinity"));
        String number = value.equals("-0") ? "0" : value;
        return scalar == Scalar.FLOAT ? (Object) Float.valueOf(number) : Double.valueOf(number);
      default:
        require(token.isNumeric());
        return integer(decimal(value, new DecimalType(19, 0)).toJavaBigDecimal(), scalar);
    }
  }

  private static Object integer(BigDecimal value, Scalar type) {
    switch (type) {
      case TINYINT:
        return value.byteValueExact();
      case SMALLINT:
        return value.shortValueExact();
      case INT:
        return value.intValueExact();
      default:
        return value.longValueExact();
    }
  }

  private static Decimal decimal(String value, DecimalType type) {
    require(value.matches("[+-]?\\d+(\\.\\d+)?([eE][+-]?\\d+)?"));
    boolean zero = value.matches("[-+0.]+([eE].*)?");
    BigDecimal number = zero ? BigDecimal.ZERO : new BigDecimal(value).stripTrailingZeros();
    long wholeDigits = (long) number.precision() - number.scale();
    require(
        zero || (number.scale() <= type.scale() && wholeDigits <= type.precision() - type.scale()));
    return Decimal.apply(number, type.precision(), type.scale());
  }

  private static Object temporal(JsonToken token, String value, Scalar type) {
    if (token == JsonToken.VALUE_NUMBER_INT && type == Scalar.TIMESTAMP) {
      require(value.matches("-?\\d{1,11}"));
      return Long.parseLong(value) * 1_000_000;
    }
    long parsed = TemporalFormat.of(type, "").parse(value, ZONE);
    require(parsed != TemporalFormat.MISFIT);
    return type == Scalar.DATE ? (Object) (int) parsed : parsed;
  }

  private static int end(JsonParser in) {
    return (int) in.getCurrentLocation().getCharOffset();
  }

  private static void require(boolean fits) {
    if (!fits) {
      throw new IllegalArgumentException("misfit");
    }
  }
}

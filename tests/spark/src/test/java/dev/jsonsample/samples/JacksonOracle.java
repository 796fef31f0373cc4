package dev.jsonsample.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Holds what a sample gives, through its own schema and POJO, to what Jackson finds in it. */
final class JacksonOracle {
  static final ObjectMapper JACKSON = new ObjectMapper();

  private JacksonOracle() {}

  /** Compiles a file with no hints, reads it, maps it through its POJO, and compares each value. */
  static CompiledSample assertNothingIsLost(Path sample) throws IOException {
    return assertNothingIsLost(CompiledSample.ofJson(sample), sample);
  }

  /** The same for a file that has been compiled, or that a compiled schema describes. */
  static CompiledSample assertNothingIsLost(CompiledSample compiled, Path sample)
      throws IOException {
    return assertNothingIsLost(compiled, sample, compiled.read(sample));
  }

  /** The same, where the caller has read the file. */
  static CompiledSample assertNothingIsLost(
      CompiledSample compiled, Path sample, Dataset<Object> read) throws IOException {
    assertThat(compiled.warnings()).allMatch(warning -> warning.startsWith("[jsonsample:"));
    List<JsonNode> records = recordsIn(sample);
    List<Row> rows = compiled.roundTrip(read).toDF().collectAsList();
    assertThat(rows).hasSameSizeAs(records);
    for (int i = 0; i < rows.size(); i++) {
      compare("record " + i, records.get(i), rows.get(i), compiled.schema());
    }
    return compiled;
  }

  private static List<JsonNode> recordsIn(Path file) throws IOException {
    List<JsonNode> records = new ArrayList<>();
    // Given a parser, Jackson leaves a top-level array whole.
    try (var parser = JACKSON.createParser(file.toFile())) {
      for (JsonNode value : JACKSON.readValues(parser, JsonNode.class).readAll()) {
        (value.isArray() ? value : List.of(value)).forEach(records::add);
      }
    }
    return records;
  }

  private static void compare(String path, JsonNode json, Object value, DataType type)
      throws IOException {
    if (json == null || json.isNull()) {
      assertThat(value).as(path).isNull();
    } else if (type instanceof StructType) {
      compareStruct(path, json, (Row) value, (StructType) type);
    } else if (type instanceof ArrayType) {
      List<Object> elements = RowFactory.create(value).getList(0);
      assertThat(elements).as(path).hasSize(json.size());
      for (int i = 0; i < elements.size(); i++) {
        compare(
            path + "[" + i + "]", json.get(i), elements.get(i), ((ArrayType) type).elementType());
      }
    } else if (type instanceof MapType) {
      Map<Object, Object> entries = RowFactory.create(value).getJavaMap(0);
      assertThat(JACKSON.<JsonNode>valueToTree(entries)).as(path).isEqualTo(json);
    } else {
      compareScalar(path, json, value);
    }
  }

  /** By position, since a key that differs from another only by case has a renamed column. */
  private static void compareStruct(String path, JsonNode json, Row row, StructType type)
      throws IOException {
    assertThat(json.fieldNames()).toIterable().as(path).isSubsetOf(type.fieldNames());
    StructField[] fields = type.fields();
    for (int i = 0; i < fields.length; i++) {
      String key = fields[i].name();
      compare(path + "." + key, json.get(key), row.get(i), fields[i].dataType());
    }
  }

  private static void compareScalar(String path, JsonNode json, Object value) throws IOException {
    if (value instanceof String && !json.isTextual()) {
      assertThat(JACKSON.readTree((String) value)).as(path).isEqualTo(json);
    } else if (value instanceof Instant) {
      assertThat(value).as(path).isEqualTo(OffsetDateTime.parse(json.textValue()).toInstant());
    } else if (value instanceof Double) {
      assertThat((double) value).as(path).isEqualTo(json.doubleValue());
    } else if (value instanceof Number) {
      assertThat(new BigDecimal(value.toString()))
          .as(path)
          .isEqualByComparingTo(json.decimalValue());
    } else {
      assertThat(value)
          .as(path)
          .isEqualTo(json.isBoolean() ? json.booleanValue() : json.textValue());
    }
  }
}

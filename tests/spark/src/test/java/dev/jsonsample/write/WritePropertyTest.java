package dev.jsonsample.write;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random schemas, rules and values through Spark's rows. Core tests the encoders on many more; this
 * adds Spark's side, and Jackson as a second reader.
 */
class WritePropertyTest {
  private static final ObjectMapper JACKSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void rowsReadBackAndJacksonReadsEveryLine(long seed) throws IOException {
    RandomRows random = new RandomRows(seed);
    StructType schema = random.struct(30, 3);
    List<Row> rows = random.rows(schema, 100);
    Dataset<Row> written = spark().createDataFrame(rows, schema).coalesce(1);

    written.write().format("jsonsample").save(folder + "/out");

    Dataset<Row> read = spark().read().format("jsonsample").schema(schema).load(folder + "/out");
    // Spark's text shows every value, and tells apart what Row.equals does not, such as -0.0.
    assertThat(textOf(read)).isEqualTo(textOf(written));
    List<String> lines = Files.readAllLines(Outputs.filesIn(folder).get(0));
    assertThat(lines).hasSameSizeAs(rows);
    for (String line : lines) {
      assertThat(JACKSON.readTree(line).isObject()).as(line).isTrue();
    }
  }

  /**
   * The schema becomes the hints of an annotation, and the rows the objects of its class. Their
   * columns carry keys and rules that the class lacks, and which a write must leave behind.
   */
  @ParameterizedTest
  @CsvSource({"4, false", "5, true"})
  @Tag("javac")
  void objectsReadBackAndGiveTheSameTextWithNoSpark(long seed, boolean records) throws Exception {
    RandomRows random = new RandomRows(seed);
    StructType schema = random.struct(16, 3);
    CompiledSample sample = CompiledSample.of(annotationOf(schema, records), folder);
    Dataset<Row> rows = spark().createDataFrame(random.rows(schema, 50), schema).coalesce(1);
    List<Object> objects = rows.as(sample.encoder()).collectAsList();
    Column toJson = sample.call("toJson", functions.struct("*"));

    List<String> texts = rows.select(toJson).as(Encoders.STRING()).collectAsList();
    sample.<DataFrameWriter<?>>call("write", rows).save(folder + "/out");

    assertThat(Outputs.textIn(folder).lines())
        .zipSatisfy(texts, (line, text) -> assertThat(line).isEqualTo(text));
    assertThat(sample.read(folder.resolve("out")).collectAsList()).isEqualTo(objects);
    Class<?> type = objects.get(0).getClass();
    for (int i = 0; i < objects.size(); i++) {
      String text = texts.get(i);
      assertThat(type.getMethod("toJson").invoke(objects.get(i))).isEqualTo(text);
      assertThat(type.getMethod("fromJson", String.class).invoke(null, text))
          .isEqualTo(objects.get(i));
      assertThat(JACKSON.readTree(text).isObject()).as(text).isTrue();
    }
  }

  private static String annotationOf(StructType schema, boolean records) {
    StringJoiner hints = new StringJoiner(", ");
    for (StructField field : schema.fields()) {
      hints.add(
          String.format(
              "@Hint(path = \"%s\", type = \"%s\", add = true%s)",
              field.name(), field.dataType().sql(), formatOf(field)));
    }
    return String.format(
        "@JsonSample(json = \"{\\\"f0\\\": null}\", records = %s, hints = {%s})", records, hints);
  }

  private static String formatOf(StructField field) {
    return field.dataType().sql().matches("(ARRAY<)*(DATE|TIMESTAMP\\w*)>*")
        ? ", format = \"" + field.metadata().getString("jsonsample.format") + "\""
        : "";
  }

  private static List<String> textOf(Dataset<Row> rows) {
    return rows.select(functions.struct("*").cast("string")).as(Encoders.STRING()).collectAsList();
  }
}

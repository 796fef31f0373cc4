package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.WithRecords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Records and POJOs hold the same values and give the same rows. Each seed runs javac twice, so
 * there are few, and each has several random schemas as its columns.
 */
@WithRecords
class RecordsPropertyTest {
  private static final int SCHEMAS_PER_SEED = 8;
  private static final int ROWS = 40;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void recordsAndPojosAgree(long seed) throws IOException {
    RandomJson random = new RandomJson(new Random(seed), 0);
    StructType schema = randomColumns(random);
    Path file = folder.resolve("data.json");
    Files.write(file, Stream.generate(() -> random.record(schema)).limit(ROWS).collect(toList()));
    CompiledSample pojos = compile(schema, false);
    CompiledSample records = compile(schema, true);
    List<String> rows = jsonOf(pojos.read(file));

    List<Object> asPojos = pojos.read(file).collectAsList();
    List<Object> asRecords = records.read(file).collectAsList();

    assertThat(rows).hasSize(ROWS);
    assertThat(valuesOf(asRecords)).isEqualTo(valuesOf(asPojos));
    assertThat(jsonOf(records.roundTrip(file))).isEqualTo(rows);
    assertThat(jsonOf(pojos.roundTrip(file))).isEqualTo(rows);
    assertThat(spark().createDataset(asRecords, records.encoder()).collectAsList())
        .isEqualTo(asRecords);
    assertThat(records.encoder().schema()).isEqualTo(pojos.encoder().schema());
  }

  private static StructType randomColumns(RandomJson random) {
    StructType columns = new StructType();
    for (int i = 0; i < SCHEMAS_PER_SEED; i++) {
      columns = columns.add("s" + i, random.schema());
    }
    return columns;
  }

  private CompiledSample compile(StructType schema, boolean records) {
    String hints =
        Stream.of(schema.fields()).map(RecordsPropertyTest::hintOf).collect(joining(", "));
    return CompiledSample.of(
        "@JsonSample(records = " + records + ", hints = {" + hints + "})", folder);
  }

  private static String hintOf(StructField column) {
    String type = column.dataType().sql().replace("\"", "\\\"");
    return "@Hint(path = \"" + column.name() + "\", type = \"" + type + "\")";
  }

  private static List<String> jsonOf(Dataset<?> objects) {
    return objects.toJSON().collectAsList();
  }

  /** The name and value of each member. A record prints brackets where a POJO prints braces. */
  private static String valuesOf(List<Object> objects) {
    return objects.toString().replace('[', '{').replace(']', '}');
  }
}

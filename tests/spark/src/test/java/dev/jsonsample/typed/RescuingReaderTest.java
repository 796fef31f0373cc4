package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.write;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RescuingReaderTest {
  @JsonSample(name = "Count", json = "{\"n\": 1}")
  @JsonSample(name = "Salvage", json = "{\"_rescued\": true}")
  interface Samples {}

  private static final TypedReader<Row> READER = CountSchema.reader(spark()).rescuing();

  @TempDir Path folder;

  @Test
  void eachTextRouteKeepsWhatDidNotFit() throws IOException {
    String[] json = {"{\"n\": 1}", "{\"n\": \"two\"}"};
    String[] csv = {"n", "1", "two"};
    List<Dataset<Row>> routes =
        List.of(
            READER.load(write(folder.resolve("a.json"), String.join("\n", json))),
            READER.json(lines(json)),
            lines(json).select(READER.fromJson(col("value")).as("parsed")).select("parsed.*"),
            READER.csv(write(folder.resolve("a.csv"), String.join("\n", csv))),
            READER.csv(lines(csv)));

    for (Dataset<Row> rows : routes) {
      assertThat(rows.columns()).containsExactly("n", "_rescued");
      assertThat(rows.select("_rescued").as(Encoders.STRING()).collectAsList())
          .containsExactly(null, "{\"n\":\"two\"}");
    }
  }

  @Test
  void otherRoutesHaveTheSameColumns() throws IOException {
    Row row = READER.parquet(Rows.store(folder, "parquet", "SELECT 1 AS n")).first();

    assertThat(row.schema().fieldNames()).containsExactly("n", "_rescued");
    assertThat(row.isNullAt(1)).isTrue();
  }

  @Test
  void anOptionNamesTheColumnWhereTheSchemaHasItsOwn() {
    TypedReader<Salvage> reader = SalvageSchema.reader(spark());
    TypedReader<Salvage> renaming = reader.option("rescuedColumn", "rest");

    assertThat(renaming.rescuing().json(lines("{}")).columns()).containsExactly("_rescued", "rest");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> reader.rescuing().json(lines("{}")))
        .withMessageContaining("rescuedColumn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> renaming.json(lines("{}")))
        .withMessageContaining("rescuing()");
  }
}

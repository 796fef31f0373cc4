package dev.jsonsample.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuckDbTest {
  private static final StructType SCHEMA =
      StructType.fromDDL(
          "id BIGINT, `it's` STRUCT<a: BIGINT, b: STRUCT<c: BIGINT>, d: ARRAY<STRUCT<e: BIGINT>>>");
  private static final String RECORD =
      """
      {"id": 1, "it's": {"a": 2, "b": {"c": 3}, "d": [{"e": 4}, {"e": 5}]}}
      """;

  @TempDir Path folder;

  @Test
  void countsRowsAndValues() throws Exception {
    assertThat(readEveryField(RECORD + "{\"id\": 6}"))
        .isEqualTo(Map.of(Facts.ROWS, 2L, Facts.values("id"), 2L, Facts.values("it's"), 1L));
  }

  /** A query that skipped a value could not notice that it has the wrong type. */
  @ParameterizedTest
  @ValueSource(strings = {"1", "2", "3", "4", "5"})
  void convertsEveryValue(String value) {
    assertThatThrownBy(() -> readEveryField(RECORD.replace(value, "\"misfit\"")))
        .isInstanceOf(SQLException.class)
        .hasMessageContaining("misfit");
  }

  private Map<String, Long> readEveryField(String lines) throws Exception {
    try (DuckDb duckDb = new DuckDb(1)) {
      Path file = Files.writeString(folder.resolve("in.jsonl"), lines);
      return duckDb.facts(DuckDb.readEveryField(DuckDb.scan(Format.JSON, file, SCHEMA)));
    }
  }
}

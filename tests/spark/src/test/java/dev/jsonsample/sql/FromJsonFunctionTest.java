package dev.jsonsample.sql;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.apache.spark.sql.functions.call_function;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SQL function {@code jsonsample_from_json}. */
class FromJsonFunctionTest {
  private static final String NAME = "jsonsample_from_json";
  private static final String VISIT = "{\"id\": 7, \"at\": 1709287200000, \"n\": \"12\"}";

  @JsonSample(
      json = VISIT,
      hints = {
        @Hint(path = "id", required = true),
        @Hint(path = "at", type = "TIMESTAMP", format = "epochMillis"),
        @Hint(path = "n", type = "INT")
      })
  interface VisitSample {}

  @Test
  void givesWhatAGeneratedClassGives() {
    Column parsed = call_function(NAME, col("value"), lit(VisitSchema.SCHEMA.json()));

    assertThat(visits(parsed, VISIT)).containsExactly(Visit.fromJson(VISIT));
    assertThatThrownBy(() -> visits(parsed, "{\"n\": 1}"))
        .hasStackTraceContaining(BadRecordException.class.getName())
        .hasStackTraceContaining("required");
  }

  @Test
  void takesTheRulesOfASchemaFile(@TempDir Path folder) throws IOException {
    Path schema = Files.writeString(folder.resolve("visit.json"), VisitSchema.SCHEMA.json());
    Column options = map(lit("schemaFile"), lit(schema.toString()));
    Column parsed = call_function(NAME, col("value"), options);

    assertThat(visits(parsed, VISIT)).containsExactly(Visit.fromJson(VISIT));
    assertThatThrownBy(() -> visits(parsed, "{\"n\": 1}")).hasStackTraceContaining("required");
  }

  @Test
  void takesTheSchemaOfASample(@TempDir Path folder) throws IOException {
    Path sample =
        Files.writeString(folder.resolve("a.json"), "{\"b\": [1], \"a\": \"2024-03-01\"}");
    String call = "f('{\"a\": \"2025-01-02\", \"b\": 1.5}', map('sample', '" + sample + "', ";

    Row row =
        first(
            "SELECT "
                + call
                + "'inferTemporal', 'true', 'rescuedColumn', 'r')), "
                + call
                + "'checked', 'true')).problem.path");

    assertThat(row.schema().apply(0).dataType().simpleString())
        .isEqualTo("struct<a:date,b:array<bigint>,r:string>");
    assertThat(row).hasToString("[[2025-01-02,null,{\"b\":1.5}],b]");
  }

  @Test
  void takesBytesAndNull() {
    Row row =
        first(
            "SELECT f(binary('{\"a\": 1}'), 'a INT').a, f(NULL, 'a INT'), f('{}', 'struct<a: INT>', map()).a");

    assertThat(row).hasToString("[1,null,null]");
  }

  @Test
  void notNullMakesAFieldRequired() {
    assertThatThrownBy(() -> first("SELECT f('{}', 'a INT NOT NULL')"))
        .hasStackTraceContaining("required");
  }

  @Test
  void worksWhereverSparksOwnFunctionsDo() {
    Row row =
        first(
            "SELECT f(j, 'a INT').a AS a, count(*), first(transform(array(j), x -> f(x, 'a INT').a))[0]"
                + " FROM (SELECT concat('{\"a\": ', id % 2, '}') AS j FROM range(5))"
                + " WHERE f(j, 'a INT').a = 0 GROUP BY f(j, 'a INT').a");

    assertThat(row).hasToString("[0,3,0]");
  }

  @Test
  void takesTheTimeZoneOfItsSession() {
    SparkSession tokyo = spark().newSession();
    tokyo.conf().set("spark.sql.session.timeZone", "Asia/Tokyo");

    Row row =
        tokyo.sql("SELECT " + NAME + "('{\"t\": \"2024-03-01T09:00\"}', 't TIMESTAMP').t").first();

    assertThat(row.getInstant(0)).isEqualTo(Instant.parse("2024-03-01T00:00:00Z"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "f('{}') | It takes 2 or 3 arguments, but has 1.",
        "f('{}', map()) | It needs a schema, or the option `sample` or `schemaFile`.",
        "f('{}', map('sample', 'absent.json')) | The option `sample` names no file",
        "f('{}', 'a INT', map('sample', 'a.json')) | Leave one of them out.",
        "f(1, 'a INT') | `json` must be a STRING or BINARY, but is INT.",
        "f('{}', string(id)) | `schema` must be a constant that is not NULL.",
        "f('{}', 'ARRAY<INT>') | `schema` must be a struct, but is ARRAY<INT>.",
        "f('{}', '/samples/a.json') | `schema` is not DDL. A file goes in the options",
        "f('{}', '{a}') | `schema` is not a type in Spark's JSON.",
        "f('{}', 'a INT', map('multiLine', true)) | `options` must be a MAP<STRING, STRING>",
        "f('{}', 'a INT', map('mode', string(NULL))) | The option `mode` is NULL.",
        "f('{}', 'a INT', map('mode', 'lax')) | `mode`"
      })
  void refusesABadCallBeforeTheQueryRuns(String call, String message) {
    assertThatThrownBy(() -> sql("SELECT " + call + " FROM range(1)"))
        .isInstanceOf(AnalysisException.class)
        .hasMessageContaining("Cannot call " + NAME)
        .hasMessageContaining(message);
  }

  @Test
  void describesItself() {
    assertThat(sql("DESCRIBE FUNCTION EXTENDED " + NAME).collectAsList().toString())
        .contains(NAME + "(json, options)", "schemaFile");
  }

  private static List<Visit> visits(Column parsed, String json) {
    return spark()
        .createDataset(List.of(json), Encoders.STRING())
        .select(parsed.as("visit"))
        .select("visit.*")
        .as(VisitSchema.encoder())
        .collectAsList();
  }

  private static Row first(String query) {
    return sql(query).first();
  }

  /** Runs a query in which {@code f} is short for the function. */
  private static Dataset<Row> sql(String query) {
    return spark().sql(query.replaceAll("\\bf\\(", NAME + "("));
  }
}

package dev.jsonsample.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The file source by its short name, with no generated code. */
class SqlTableTest {
  @BeforeEach
  void createTable(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("page.json"),
        "{\"items\": [{\"to\": {\"city\": \"Oslo\"}, \"kg\": 2}, {\"kg\": \"heavy\"}]}");
    sql(
        "CREATE TABLE parcels (`to` STRUCT<city: STRING>, kg BIGINT) USING jsonsample"
            + " OPTIONS (root 'items') LOCATION '"
            + folder.toUri()
            + "'");
  }

  @AfterEach
  void dropTable() {
    sql("DROP TABLE parcels");
  }

  @Test
  void readsWithTheTablesSchemaAndOptions() {
    assertThat(sql("SELECT `to`.city FROM parcels WHERE `to` IS NOT NULL"))
        .containsExactly(RowFactory.create("Oslo"));
  }

  @Test
  void failsOnAValueThatDoesNotFit() {
    assertThatThrownBy(() -> sql("SELECT kg FROM parcels")).hasStackTraceContaining("\"heavy\"");
  }

  @Test
  void takesAnAddedColumn() {
    sql("ALTER TABLE parcels ADD COLUMNS (note STRING)");

    assertThat(sql("SELECT count(*) FROM parcels WHERE note IS NULL"))
        .containsExactly(RowFactory.create(2L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "OPTIONS (mode 'PERMISSIVE')"})
  void anAddedColumnHasItsDefaultWhereItsKeyIsAbsent(String options, @TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("a.json"),
        "{\"s\":{\"a\":1}}\n{\"s\":{\"a\":2},\"n\":null}\n{\"s\":{\"a\":3},\"n\":5}\n");
    SparkSession session = LocalSpark.spark().newSession();
    session.conf().set("spark.sql.defaultColumn.allowedProviders", "json,jsonsample");

    for (String source : List.of("json", "jsonsample")) {
      session.sql(
          String.format(
              "CREATE TABLE grown (s STRUCT<a: INT, b: INT>) USING %s %s LOCATION '%s'",
              source, options, folder.toUri()));
      try {
        session.sql("ALTER TABLE grown ADD COLUMNS (n INT DEFAULT 7, t STRING DEFAULT 'x')");
        assertThat(session.sql("SELECT s.a, n, t FROM grown").collectAsList())
            .as(source)
            .map(Row::toString)
            .containsExactly("[1,7,x]", "[2,null,x]", "[3,5,x]");
        assertThat(session.sql("SELECT s.a FROM grown WHERE n = 7").count()).as(source).isOne();
      } finally {
        session.sql("DROP TABLE grown");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id INT NOT NULL|id",
        "s STRUCT<id: INT NOT NULL, other: INT>|s.id",
        "list ARRAY<STRUCT<id: INT NOT NULL>>|list.id"
      })
  void notNullIsRequired(String ddl, String column, @TempDir Path folder) throws IOException {
    String sound =
        Files.writeString(
                folder.resolve("a.json"), "{\"id\":1,\"s\":{\"id\":1},\"list\":[{\"id\":1}]}")
            .toString();
    String lacking =
        Files.writeString(folder.resolve("b.json"), "{\"s\":{},\"list\":[{}]}").toString();
    Supplier<DataFrameReader> reader =
        () -> LocalSpark.spark().read().format("jsonsample").schema(ddl);

    assertThat(reader.get().load(sound).select(column).collectAsList()).hasSize(1);
    assertThatThrownBy(() -> reader.get().load(lacking).select(column).collectAsList())
        .rootCause()
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining("id");
    assertThat(reader.get().option("mode", "FAILFAST").load(lacking).collectAsList()).hasSize(1);
    assertThat(reader.get().schema(ddl.replace(" NOT NULL", "")).load(lacking).collectAsList())
        .hasSize(1);
  }

  private static List<Row> sql(String statement) {
    return LocalSpark.spark().sql(statement).collectAsList();
  }
}

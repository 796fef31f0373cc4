package dev.jsonsample.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  private static List<Row> sql(String statement) {
    return LocalSpark.spark().sql(statement).collectAsList();
  }
}

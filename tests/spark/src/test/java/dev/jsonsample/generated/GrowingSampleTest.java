package dev.jsonsample.generated;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was stored under a baseline still lines up with the Datasets of a larger sample. */
@Tag("javac")
class GrowingSampleTest {
  private final SparkSession spark = LocalSpark.spark();

  @TempDir Path folder;

  @Test
  void aPositionalInsertPutsEachValueInItsColumn() throws IOException {
    Path first = write("first.json", "{'status':1,'user_id':2}");
    Path second =
        write("second.json", "{'Status':30,'age':40,'status':10,'userId':50,'user_id':20}");
    CompiledSample before = CompiledSample.ofJson(first);
    CompiledSample after = CompiledSample.ofJson(second, baselineOf(before), "keepOrder = true");
    try {
      before
          .read(first)
          .write()
          .option("path", folder.resolve("table").toString())
          .saveAsTable("grown");
      spark.sql("ALTER TABLE grown ADD COLUMNS (Status_2 BIGINT, age BIGINT, userId BIGINT)");

      after.roundTrip(second).write().insertInto("grown");

      assertThat(rows(spark.table("grown")))
          .containsExactlyInAnyOrder(
              "{'status':1,'user_id':2}",
              "{'status':10,'user_id':20,'Status_2':30,'age':40,'userId':50}");
    } finally {
      spark.sql("DROP TABLE IF EXISTS grown");
    }
  }

  @Test
  void aNewKeyInAnotherCaseIsNullInOlderParquet() throws IOException {
    Path first = write("first.json", "{'status':1}");
    CompiledSample before = CompiledSample.ofJson(first);
    CompiledSample after =
        CompiledSample.ofJson(
            write("second.json", "{'Status':30,'status':10}"), baselineOf(before));
    String parquet = folder.resolve("parquet").toString();
    before.read(first).write().parquet(parquet);
    TypedReader<Object> reader = after.call("reader", spark);

    assertThat(rows(reader.parquet(parquet))).containsExactly("{'status':1}");
    assertThat(rows(after.read(first))).containsExactly("{'status':1}");
  }

  /** The key {@code q_2} comes after the baseline has given that name to the column of q. */
  @Test
  void aKeyMayHaveTheNameOfAnotherKeysColumn() throws IOException {
    Path data = write("second.json", "{'Q':1,'q':2,'q_2':3}");
    CompiledSample after =
        CompiledSample.ofJson(
            data, baselineOf(CompiledSample.ofJson(write("first.json", "{'Q':1,'q':2}"))));
    String parquet = folder.resolve("parquet").toString();
    after.roundTrip(data).write().parquet(parquet);
    TypedReader<Object> reader = after.call("reader", spark);

    assertThat(rows(after.read(data))).containsExactly("{'Q':1,'q_2':2,'q_2_2':3}");
    assertThat(rows(reader.parquet(parquet))).containsExactly("{'Q':1,'q_2':2,'q_2_2':3}");
  }

  @Test
  void csvColumnsKeepTheirNamesAndOrder() throws IOException {
    write("first.csv", "status,id\n1,2\n");
    Path data = write("second.csv", "Status,id,status\n30,20,10\n");
    String baseline = baselineOf(CompiledSample.of("@CsvSample(\"first.csv\")", folder));
    CompiledSample after =
        CompiledSample.of(
            "@CsvSample(value = \"second.csv\", keepOrder = true, " + baseline + ")", folder);

    assertThat(rows(after.read(data))).containsExactly("{'status':10,'id':20,'Status_2':30}");
  }

  private String baselineOf(CompiledSample sample) throws IOException {
    Files.writeString(folder.resolve("base.json"), sample.schemaJson());
    return "baseline = \"base.json\"";
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"'));
  }

  private static List<String> rows(Dataset<?> data) {
    return data.toJSON().collectAsList().stream()
        .map(row -> row.replace('"', '\''))
        .collect(toList());
  }
}

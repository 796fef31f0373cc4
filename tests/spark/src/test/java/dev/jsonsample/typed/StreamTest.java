package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.TypedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamTest {
  private static final TypedReader<Visit> READER = VisitSchema.reader(spark());

  @TempDir Path folder;

  @Test
  void resumesFromACheckpointWithEachRowOnce() throws Exception {
    List<String> records = Files.readAllLines(Path.of(VisitSample.FILE));
    TypedReader<Visit> reader = READER.option("maxFilesPerTrigger", 1);

    write(folder.resolve("in/1.json"), records.get(0));
    assertThat(drain(reader.stream(folder + "/in"))).hasSize(1);
    write(folder.resolve("in/2.json"), records.get(1));
    write(folder.resolve("in/3.json"), records.get(2));

    assertThat(drain(reader.stream(folder + "/in")))
        .containsExactlyInAnyOrderElementsOf(READER.load(VisitSample.FILE).collectAsList());
  }

  @Test
  void foldersFillFields() throws Exception {
    write(folder.resolve("in/region=eu/at=86400000/1.json"), "{\"id\": 1}");
    Dataset<Visit> stream = READER.stream(folder + "/in");

    assertThat(stream.columns()).startsWith("at", "day").endsWith("user", "region");
    assertThat(drain(stream))
        .map(visit -> visit.getAt().toString())
        .containsExactly("1970-01-02T00:00:00Z");
  }

  @Test
  void parquetIsBoundByName() throws Exception {
    String files = Rows.store(folder, "parquet", "SELECT '29/02/2024' AS DAY, 1 AS id");

    assertThat(drain(READER.format("parquet").stream(files)))
        .map(Visit::getDay)
        .containsExactly(LocalDate.of(2024, 2, 29));
  }

  @Test
  void startsOnAnEmptyFolder() {
    for (String format : List.of("json", "parquet")) {
      Dataset<Visit> stream = READER.format(format).stream(folder.toString());

      assertThat(stream.isStreaming()).isTrue();
      assertThat(stream.columns()).isEqualTo(VisitSchema.SCHEMA.fieldNames());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "parquet"})
  void partitionFoldersThatComeAfterTheStartNeedARestart(String format) throws Exception {
    String in = Files.createDirectories(folder.resolve("in")).toString();
    TypedReader<Sale> reader = SaleSchema.reader(spark()).format(format);
    Dataset<Sale> early = reader.stream(in);
    spark().range(1, 2).write().format(format).save(in + "/day=20240229");

    // Spark itself can fail first: on the name under ANSI, or on Parquet's shifted columns.
    String cause =
        format.equals("json") ? "now has some for day|partition column `day`" : "STREAM_FAILED";
    assertThatThrownBy(() -> run(early))
        .isInstanceOf(StreamingQueryException.class)
        .hasMessageFindingMatch(cause);
    assertThat(run(reader.stream(in)).as(SaleSchema.encoder()).collectAsList())
        .map(Sale::getDay)
        .containsExactly(LocalDate.of(2024, 2, 29));
  }

  @Test
  void aLastColumnWithNoFormatMayComeFromLaterFolders() throws Exception {
    String in = Files.createDirectories(folder.resolve("in")).toString();
    Dataset<Sale> early = SaleSchema.reader(spark()).stream(in);
    write(folder.resolve("in/unit price=2.5/1.json"), "{\"id\": 1}");

    assertThat(run(early).select("`unit price`").first().getDouble(0)).isEqualTo(2.5);
  }

  private List<Visit> drain(Dataset<Visit> stream) throws Exception {
    run(stream);
    return READER.parquet(folder + "/out").collectAsList();
  }

  /** Runs the stream until it has seen all files, and returns all that it has ever written. */
  private Dataset<Row> run(Dataset<?> stream) throws Exception {
    stream
        .writeStream()
        .trigger(Trigger.AvailableNow())
        .option("checkpointLocation", folder + "/checkpoint")
        .start(folder + "/out")
        .awaitTermination();
    return spark().read().parquet(folder + "/out");
  }
}

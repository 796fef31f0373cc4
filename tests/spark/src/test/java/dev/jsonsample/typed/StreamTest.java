package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  /** Runs the stream until it has seen all files, and returns all that it has ever written. */
  private List<Visit> drain(Dataset<Visit> stream) throws Exception {
    stream
        .writeStream()
        .trigger(Trigger.AvailableNow())
        .option("checkpointLocation", folder + "/checkpoint")
        .start(folder + "/out")
        .awaitTermination();
    return READER.parquet(folder + "/out").collectAsList();
  }
}

package dev.jsonsample.write;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.write.Outputs.filesIn;
import static dev.jsonsample.write.Outputs.textIn;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.testing.OnSpark4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code format("jsonsample")} as a batch and a streaming sink. */
class SinkTest {
  private static final CountDownLatch MIDWAY = new CountDownLatch(1);

  @TempDir Path folder;

  @Test
  void hasSparksSaveModesAndCodecs() throws IOException {
    String out = folder + "/out";
    ids(0).write().format("jsonsample").save(out);
    assertThatThrownBy(() -> ids(1).write().format("jsonsample").save(out))
        .hasMessageContaining("already exists");
    ids(2).write().format("jsonsample").mode("ignore").save(out);
    ids(3).write().format("jsonsample").mode("append").option("compression", "bzip2").save(out);

    assertThat(idsIn(out)).containsExactlyInAnyOrder(0L, 3L);
    assertThat(filesIn(folder)).anyMatch(file -> file.toString().endsWith(".json.bz2"));

    ids(4).write().format("jsonsample").mode("overwrite").option("compression", "none").save(out);
    assertThat(textIn(folder)).isEqualTo("{\"id\":4}\n");
  }

  @Test
  void optionsShapeTheText() throws IOException {
    spark()
        .sql("SELECT DATE'2024-03-01' AS day, int(null) AS n, null AS nothing")
        .write()
        .format("jsonsample")
        .options(Map.of("dateFormat", "d/M/y", "ignoreNullFields", "false", "multiLine", "true"))
        .save(folder + "/out");

    assertThat(textIn(folder))
        .isEqualTo("[\n{\"day\":\"1/3/2024\",\"n\":null,\"nothing\":null}\n]\n");
  }

  @Test
  void refusesWhatItDoesNotImplement() {
    assertThatThrownBy(
            () -> ids(0).write().format("jsonsample").option("pretty", true).save(folder + "/a"))
        .hasMessageContaining("does not write with the option `pretty`");
    assertThatThrownBy(
            () ->
                spark().sql("SELECT map(1, 2) m").write().format("jsonsample").save(folder + "/b"))
        .hasMessageContaining("cannot write MAP<INT, INT>, in the column m");
  }

  /** One task has finished, and the other has put several blocks on the disk. */
  @Test
  void aWriteThatIsCancelledMidwayShowsNothing() throws Exception {
    Dataset<Long> rows =
        spark().range(0, 200_000, 1, 2).filter((FilterFunction<Long>) SinkTest::stallNearTheEnd);
    CompletableFuture<Void> write =
        CompletableFuture.runAsync(
            () -> {
              spark().sparkContext().setJobGroup("killed", "", false);
              rows.write().format("jsonsample").save(folder + "/out");
            },
            task -> new Thread(task).start());
    assertThat(MIDWAY.await(1, TimeUnit.MINUTES)).isTrue();
    assertThat(folder).isDirectoryRecursivelyContaining(file -> file.toFile().length() > 500_000);
    assertThat(filesIn(folder)).isEmpty();

    spark().sparkContext().cancelJobGroup("killed");

    assertThatThrownBy(write::join).hasStackTraceContaining("cancelled");
    assertThat(filesIn(folder)).isEmpty();
  }

  private static boolean stallNearTheEnd(long id) {
    while (id == 190_000 && !TaskContext.get().isInterrupted()) {
      MIDWAY.countDown();
      LockSupport.parkNanos(1_000_000);
    }
    return true;
  }

  @Test
  void aRestartedStreamRepeatsNoRecord() throws Exception {
    Files.createDirectories(folder.resolve("in"));
    Files.writeString(folder.resolve("in/1.json"), "{\"id\":1}");
    drain(expr("true"));
    // As if the driver had died after the sink's commit, and before the query's own.
    Files.delete(folder.resolve("checkpoint/commits/0"));
    Files.delete(folder.resolve("checkpoint/commits/.0.crc"));
    Files.writeString(folder.resolve("in/2.json"), "{\"id\":2}\n{\"id\":3}");
    assertThatThrownBy(() -> drain(expr("assert_true(id + rand() < 3) IS NULL")))
        .hasStackTraceContaining("is not true");
    assertThat(idsIn(folder + "/out")).containsExactly(1L);

    drain(expr("true"));

    assertThat(idsIn(folder + "/out")).containsExactlyInAnyOrder(1L, 2L, 3L);
  }

  private void drain(Column condition) throws Exception {
    spark()
        .readStream()
        .format("jsonsample")
        .schema("id BIGINT")
        .load(folder + "/in")
        .where(condition)
        .withColumn("part", lit("a"))
        .writeStream()
        .format("jsonsample")
        .partitionBy("part")
        .option("checkpointLocation", folder + "/checkpoint")
        .trigger(Trigger.AvailableNow())
        .start(folder + "/out")
        .awaitTermination();
  }

  @Test
  @OnSpark4
  void aVariantIsWrittenAsItsJson() throws IOException {
    String json = "{\"z\":[1.50,2.0E0,null],\"a\":\"é\"}";
    spark()
        .sql(
            "SELECT parse_json('"
                + json
                + "') v, array(CAST(DATE'2024-03-01' AS VARIANT), CAST(X'01' AS VARIANT),"
                + " CAST(1.5F AS VARIANT), CAST(timestamp_micros(1) AS VARIANT)) others")
        .write()
        .format("jsonsample")
        .save(folder + "/out");

    assertThat(textIn(folder))
        .isEqualTo(
            "{\"v\":"
                + json
                + ",\"others\":[\"2024-03-01\",\"AQ==\",1.5E0,\"1970-01-01T00:00:00.000001Z\"]}\n");
  }

  private static Dataset<Long> ids(long id) {
    return spark().range(id, id + 1, 1, 1);
  }

  private static List<Long> idsIn(String path) {
    Dataset<Row> rows = spark().read().format("jsonsample").schema("id BIGINT").load(path);
    return rows.select("id").as(Encoders.LONG()).collectAsList();
  }
}

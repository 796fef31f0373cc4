package dev.jsonsample.integration;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import java.util.stream.LongStream;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a process whose batch write and whose stream each have a file half written. */
class KilledWriteIT {
  private static final long RECORDS = 100_000;
  private static final String STALLED = "Both writes have stalled.";

  @Test
  void nothingPartialIsVisibleAndTheRestartedStreamRepeatsNothing(@TempDir Path folder)
      throws Exception {
    writeInput(folder.resolve("in/first.json"), 0, RECORDS / 2);
    writeInput(folder.resolve("in/second.json"), RECORDS / 2, RECORDS);

    try (Command.Running writer = Tools.java(Writer.class).with(folder).start()) {
      await()
          .atMost(3, MINUTES)
          .until(() -> !writer.process().isAlive() || writer.output().contains(STALLED));
      assertThat(writer.output()).contains(STALLED);
      writer.process().destroyForcibly().waitFor();
    }

    assertThat(folder.resolve("batch"))
        .isDirectoryRecursivelyContaining(file -> file.toFile().length() > 100_000);
    try (SparkSession spark = LocalSpark.start()) {
      assertThat(idsIn(spark, folder.resolve("batch")).count()).isZero();
      assertThat(idsIn(spark, folder.resolve("stream")).count()).isEqualTo(RECORDS / 2);

      startStream(spark, folder, id -> true).awaitTermination();

      Dataset<Long> ids = idsIn(spark, folder.resolve("stream"));
      assertThat(ids.count()).isEqualTo(RECORDS);
      assertThat(ids.except(spark.range(RECORDS)).count()).isZero();
      assertThat(ids.distinct().count()).isEqualTo(RECORDS);
    }
  }

  /** A stream takes the older file first. */
  private static void writeInput(Path file, long from, long to) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, LongStream.range(from, to).mapToObj(id -> "{\"id\":" + id + "}").toList());
    Files.setLastModifiedTime(file, FileTime.fromMillis(from));
  }

  private static Dataset<Long> idsIn(SparkSession spark, Path path) {
    return spark
        .read()
        .format("jsonsample")
        .schema("id BIGINT")
        .load(path.toString())
        .as(Encoders.LONG());
  }

  private static StreamingQuery startStream(
      SparkSession spark, Path folder, FilterFunction<Long> filter) throws TimeoutException {
    return spark
        .readStream()
        .format("jsonsample")
        .schema("id BIGINT")
        .option("maxFilesPerTrigger", 1)
        .load(folder + "/in")
        .as(Encoders.LONG())
        .filter(filter)
        .writeStream()
        .format("jsonsample")
        .option("checkpointLocation", folder + "/checkpoint")
        .trigger(Trigger.AvailableNow())
        .start(folder + "/stream");
  }

  /** Each write finishes its first half, and stalls near the end of its second. */
  static final class Writer {
    private static final CountDownLatch RUNNING = new CountDownLatch(2);

    private Writer() {}

    public static void main(String[] args) throws Exception {
      Path folder = Path.of(args[0]);
      SparkSession spark = LocalSpark.start();
      FilterFunction<Long> stalling = Writer::stallNearTheEnd;
      Dataset<Long> rows = spark.range(0, RECORDS, 1, 2).filter(stalling);
      startStream(spark, folder, stalling);
      new Thread(() -> rows.write().format("jsonsample").save(folder + "/batch")).start();
      RUNNING.await();
      System.out.println(STALLED);
    }

    private static boolean stallNearTheEnd(long id) throws InterruptedException {
      if (id == RECORDS - 10) {
        RUNNING.countDown();
        Thread.currentThread().join();
      }
      return true;
    }
  }
}

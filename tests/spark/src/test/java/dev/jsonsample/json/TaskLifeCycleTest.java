package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.testing.WatchedFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskLifeCycleTest {
  @TempDir Path folder;

  private Dataset<Row> read(String json) throws IOException {
    return read(spark(), json);
  }

  private Dataset<Row> read(SparkSession spark, String json) throws IOException {
    Path file = Files.writeString(folder.resolve("data.json"), json);
    return spark
        .read()
        .option("checkKeys", true)
        .format("jsonsample")
        .option("fs.watched.impl", WatchedFileSystem.class.getName())
        .schema("n INT")
        .load("watched://" + file.toUri().getPath());
  }

  @Test
  void onlyTasksOpenFilesAndEveryPathClosesThem() throws IOException {
    // Other tests in this JVM have the driver open a sample.
    WatchedFileSystem.OPENED_BY_DRIVER.set(0);
    WatchedFileSystem.OPENED_BY_TASKS.set(0);

    assertThat(read("[\n{\"n\":1}]").count()).isEqualTo(1);
    assertThat(read("{\"n\":1}\n".repeat(100_000)).takeAsList(1)).hasSize(1);
    assertThatThrownBy(() -> read("{\"n\":1}\noops").count()).hasStackTraceContaining("line 2");

    assertThat(WatchedFileSystem.OPENED_BY_TASKS).hasPositiveValue();
    assertThat(WatchedFileSystem.OPENED_BY_DRIVER).hasValue(0);
    assertThat(WatchedFileSystem.OPEN).hasValue(0);
  }

  @Test
  void eachSplitOpensItsFileOnceAndNeverSeeksBack() throws IOException {
    SparkSession spark = spark().newSession();
    spark.conf().set("spark.sql.files.maxPartitionBytes", 100_000);
    for (String file :
        List.of("{\"n\":1}\n".repeat(50_000), "[\n" + "{\"n\":1},".repeat(49_999) + "{}]")) {
      Dataset<Row> rows = read(spark, file);
      WatchedFileSystem.OPENED_BY_TASKS.set(0);
      WatchedFileSystem.BACKWARD_SEEKS.set(0);

      assertThat(rows.count()).isEqualTo(50_000);
      assertThat(WatchedFileSystem.OPENED_BY_TASKS).hasValue(4);
      assertThat(WatchedFileSystem.BACKWARD_SEEKS).hasValue(0);
    }
  }

  @Test
  void reportsInputMetrics() throws IOException, TimeoutException {
    AtomicLong bytes = new AtomicLong();
    AtomicLong records = new AtomicLong();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onTaskEnd(SparkListenerTaskEnd end) {
            bytes.addAndGet(end.taskMetrics().inputMetrics().bytesRead());
            records.addAndGet(end.taskMetrics().inputMetrics().recordsRead());
          }
        };
    spark().sparkContext().listenerBus().waitUntilEmpty();
    spark().sparkContext().addSparkListener(listener);
    read("{\"n\":1}\n".repeat(1000)).collectAsList();
    spark().sparkContext().listenerBus().waitUntilEmpty();
    spark().sparkContext().removeSparkListener(listener);

    assertThat(bytes).hasValue(8000);
    assertThat(records).hasValue(1000);
  }
}

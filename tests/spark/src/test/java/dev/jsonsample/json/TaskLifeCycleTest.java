package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskLifeCycleTest {
  @TempDir Path folder;

  private Dataset<Row> read(String json) throws IOException {
    Path file = Files.writeString(folder.resolve("data.json"), json);
    return spark()
        .read()
        .format("jsonsample")
        .option("fs.watched.impl", WatchedFileSystem.class.getName())
        .schema("n INT")
        .load("watched://" + file.toUri().getPath());
  }

  @Test
  void onlyTasksOpenFilesAndEveryPathClosesThem() throws IOException {
    assertThat(read("[\n{\"n\":1}]").count()).isEqualTo(1);
    assertThat(read("{\"n\":1}\n".repeat(100_000)).takeAsList(1)).hasSize(1);
    assertThatThrownBy(() -> read("{\"n\":1}\noops").count()).hasStackTraceContaining("line 2");

    assertThat(WatchedFileSystem.OPENED_BY_TASKS).hasPositiveValue();
    assertThat(WatchedFileSystem.OPENED_BY_DRIVER).hasValue(0);
    assertThat(WatchedFileSystem.OPEN).hasValue(0);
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

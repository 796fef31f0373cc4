package dev.jsonsample.integration;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.example.AnonymizeEvents;
import com.example.EventSchema;
import com.example.demo.EventGenerator;
import dev.jsonsample.JsonSample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Submits example-app's jar to executors that are processes of their own. */
class ClusterIT {
  private static final Pattern FINISHED_TASK =
      Pattern.compile("Finished task .* \\(executor (\\d+)\\)");

  @ParameterizedTest
  @ValueSource(strings = {"JavaSerializer", "KryoSerializer"})
  void everyRowArrivesOnceThoughAnExecutorIsKilled(String serializer, @TempDir Path folder)
      throws Exception {
    Path events = folder.resolve("events.jsonl");
    Path output = folder.resolve("output");
    new EventGenerator().write(events, 20_000_000, percent -> {});
    Command submit =
        Tools.sparkSubmit()
            .with("--master", "local-cluster[2,1,1024]")
            .with("--conf", "spark.serializer=org.apache.spark.serializer." + serializer)
            // Many tasks, so that the read is far from done when its first task ends.
            .with("--conf", "spark.sql.files.maxPartitionBytes=500k")
            .with("--jars", Tools.jarOf(JsonSample.class))
            .with("--class", AnonymizeEvents.class.getName(), Tools.jarOf(AnonymizeEvents.class))
            .with(events, output)
            .in(folder);

    try (Command.Running job = submit.start()) {
      String id = await().atMost(3, MINUTES).until(() -> reader(job), Optional::isPresent).get();
      executor(job, id).destroyForcibly();

      assertThat(job.finish())
          .contains("ExecutorLostFailure (executor " + id + " exited")
          .containsPattern("\"clean\": ?true");
    }
    assertAnonymized(events, output);
  }

  /** The id of an executor that has finished a task, and so has been given its next one. */
  private static Optional<String> reader(Command.Running job) throws Exception {
    return FINISHED_TASK.matcher(job.output()).results().map(task -> task.group(1)).findFirst();
  }

  private static ProcessHandle executor(Command.Running job, String id) {
    return job.process()
        .descendants()
        .filter(
            child -> child.info().commandLine().orElse("").contains("--executor-id " + id + " "))
        .findFirst()
        .orElseThrow();
  }

  private static void assertAnonymized(Path events, Path output) throws IOException {
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> expected =
          spark
              .read()
              .schema(EventSchema.SCHEMA)
              .json(events.toString())
              .withColumn("clientIp", lit(""));

      assertThat(sortedJson(spark.read().parquet(output.toString())))
          .isNotEmpty()
          .isEqualTo(sortedJson(expected));
    }
  }

  private static List<String> sortedJson(Dataset<Row> rows) {
    return rows.toJSON().collectAsList().stream().sorted().toList();
  }
}

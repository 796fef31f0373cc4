package com.example.pipeline;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.TypedReader;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/**
 * One deployment of the Spark job. All deployments share the table and the checkpoint, and each has
 * its own dead letters.
 */
final class OrderJob<T> {
  private final SparkSession spark;
  private final TypedReader<T> reader;
  private final String version;
  private final String checkpoint;
  private final String table;
  private final String deadLetters;

  OrderJob(SparkSession spark, TypedReader<T> reader, Path folder, String version) {
    this.spark = spark;
    this.reader = reader;
    this.version = version;
    this.checkpoint = folder + "/checkpoint";
    this.table = folder + "/orders";
    this.deadLetters = folder + "/dead-letters/" + version;
  }

  /** Takes the messages that have come since the checkpoint, and stops. */
  void consume(String brokers) throws StreamingQueryException, TimeoutException {
    VoidFunction2<Dataset<Row>, Long> eachBatch = (messages, id) -> split(messages, "stream-" + id);
    spark
        .readStream()
        .format("kafka")
        .option("kafka.bootstrap.servers", brokers)
        .option("subscribe", Shop.TOPIC)
        .option("startingOffsets", "earliest")
        .load()
        .writeStream()
        .foreachBatch(eachBatch)
        .option("checkpointLocation", checkpoint)
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
  }

  /** Tries again what an earlier deployment could not read. */
  void replay(OrderJob<?> earlier) {
    split(earlier.deadLetters(), "replay-" + earlier.version);
  }

  /** Parses each message once. A sound one goes to the table, and any other to the dead letters. */
  private void split(Dataset<Row> messages, String batch) {
    Dataset<Row> parsed =
        messages
            .select("partition", "offset", "value")
            .withColumn("checked", reader.checked().fromJson(col("value")))
            .persist();
    try {
      save(parsed.where("checked.value IS NOT NULL").select("checked.value.*"), table, batch);
      save(
          parsed
              .where("checked.problem IS NOT NULL")
              .select("partition", "offset", "value", "checked.problem"),
          deadLetters,
          batch);
    } finally {
      parsed.unpersist();
    }
  }

  /** A batch replaces its own folder, so one that runs again after a crash repeats no row. */
  private static void save(Dataset<Row> rows, String folder, String batch) {
    rows.write().mode(SaveMode.Overwrite).parquet(folder + "/batch=" + batch);
  }

  /** With mergeSchema, files from before and after the sample grew read as one. */
  Dataset<T> orders() {
    return reader.option("mergeSchema", true).parquet(table);
  }

  Dataset<Row> deadLetters() {
    return spark.read().parquet(deadLetters);
  }
}

package com.example.demo;

import static com.example.EventSchema.COLUMNS;

import com.example.EventSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;

/** Keeps a running count while files arrive in a folder. */
final class StreamExample {
  private StreamExample() {}

  static void run(SparkSession spark, Path folder) throws IOException, TimeoutException {
    Path inbox = Files.createDirectories(folder.resolve("inbox"));
    StreamingQuery query =
        EventSchema.reader(spark).stream(inbox.toString())
            .groupBy(COLUMNS.msg.eventNum)
            .count()
            .writeStream()
            .outputMode("complete")
            .option("checkpointLocation", folder.resolve("checkpoint").toString())
            .format("console")
            .start();

    EventGenerator events = new EventGenerator();
    for (String name : new String[] {"first.jsonl", "second.jsonl"}) {
      // A stream reads each file once, so a file must be complete when it appears.
      events.write(folder.resolve(name), 100_000, percent -> {});
      Files.move(folder.resolve(name), inbox.resolve(name));
      query.processAllAvailable();
    }
    query.stop();
  }
}

package com.example.demo;

import static com.example.EventSchema.COLUMNS;
import static com.example.EventSchema.SCHEMA;

import com.example.EventSchema;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Times one query on Spark's reader and on ours, and checks that the answers agree. */
final class SpeedExample {
  private static final Duration WARM_UP = Duration.ofSeconds(3);

  private SpeedExample() {}

  /** Warms each reader on the small file, then times it on the large one. */
  static void run(SparkSession spark, String small, String large) {
    Map<String, Function<String, Dataset<?>>> readers = new LinkedHashMap<>();
    readers.put("Spark, inferring", path -> spark.read().json(path));
    readers.put("Spark, with SCHEMA", path -> spark.read().schema(SCHEMA).json(path));
    readers.put("EventSchema.read", path -> EventSchema.read(spark, path));
    readers.values().forEach(reader -> warm(() -> countUsers(reader.apply(small))));

    Set<Long> answers = new TreeSet<>();
    Map<String, Double> seconds = new LinkedHashMap<>();
    readers.forEach(
        (name, reader) -> {
          long start = System.nanoTime();
          answers.add(countUsers(reader.apply(large)));
          seconds.put(name, (System.nanoTime() - start) / 1e9);
        });
    if (answers.size() != 1) {
      throw new IllegalStateException("The readers disagree on the number of users: " + answers);
    }

    double fastest = Collections.min(seconds.values());
    System.out.printf("%-20s %8s %9s%n", "Reader", "Seconds", "Relative");
    seconds.forEach(
        (name, time) -> System.out.printf("%-20s %8.2f %8.1fx%n", name, time, time / fastest));
    System.out.printf("%nAll three find %d users.%n", answers.iterator().next());
  }

  /** The JIT compiler needs time rather than runs, so every reader gets the same time. */
  private static void warm(Runnable query) {
    long start = System.nanoTime();
    while (System.nanoTime() - start < WARM_UP.toNanos()) {
      query.run();
    }
  }

  private static long countUsers(Dataset<?> events) {
    return events.select(COLUMNS.msg.id.userId).distinct().count();
  }
}

package com.example.demo;

import static com.example.EventSchema.COLUMNS;
import static com.example.EventSchema.SCHEMA;

import com.example.EventSchema;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;

/** Times one query on Spark's reader and on ours, and checks that the answers agree. */
final class SpeedExample {
  private static final int WARM_UP_ROUNDS = 2;

  private SpeedExample() {}

  static void run(SparkSession spark, String events) {
    Map<String, Supplier<Dataset<?>>> readers = new LinkedHashMap<>();
    readers.put("Spark, inferring", () -> spark.read().json(events));
    readers.put("Spark, with SCHEMA", () -> spark.read().schema(SCHEMA).json(events));
    readers.put("EventSchema.read", () -> EventSchema.read(spark, events));

    Set<Long> answers = new TreeSet<>();
    Map<String, Double> seconds = new LinkedHashMap<>();
    for (int round = 0; round <= WARM_UP_ROUNDS; round++) {
      readers.forEach(
          (name, reader) -> {
            long start = System.nanoTime();
            answers.add(reader.get().select(COLUMNS.msg.id.userId).distinct().count());
            seconds.put(name, (System.nanoTime() - start) / 1e9);
          });
    }
    if (answers.size() != 1) {
      throw new IllegalStateException("The readers disagree on the number of users: " + answers);
    }

    double fastest = Collections.min(seconds.values());
    System.out.printf("%-20s %8s %9s%n", "Reader", "Seconds", "Relative");
    seconds.forEach(
        (name, time) -> System.out.printf("%-20s %8.2f %8.1fx%n", name, time, time / fastest));
    System.out.printf("%nAll three find %d users.%n", answers.iterator().next());
  }
}

package com.example.demo;

import com.example.EventSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;

/** Runs each example in turn, on data that it makes up. */
public final class Demo {
  private static final long MEGABYTES = 200;
  private static final long WARM_UP_BYTES = 10_000_000;

  private Demo() {}

  /** Takes the folder to work in, which it empties first. */
  public static void main(String[] args) throws Exception {
    Path folder = Path.of(args[0]);
    FileUtils.deleteDirectory(folder.toFile());
    Files.createDirectories(folder);
    String events = writeEvents(folder.resolve("events.jsonl"));

    heading("The schema, generated at compile time from samples/event.json");
    System.out.print(EventSchema.SCHEMA.treeString());

    try (SparkSession spark = embeddedSpark()) {
      heading("Typed objects, from EventSchema.read");
      EventSchema.read(spark, events).takeAsList(2).forEach(System.out::println);

      heading("Counting distinct msg.id.userId three ways, each warmed alike");
      Path warmUp = folder.resolve("warm-up.jsonl");
      new EventGenerator().write(warmUp, WARM_UP_BYTES, percent -> {});
      SpeedExample.run(spark, warmUp.toString(), events);

      heading("CSV with a title, decimal commas, and columns in another order than the sample's");
      CsvExample.run(spark, folder.resolve("nodes.csv"));

      heading("A mixed feed: a Java record for each kind, with one class for both agents");
      MixedFeedExample.run(spark, folder.resolve("support.jsonl"));

      heading("A stream of files, counted by msg.eventNum");
      StreamExample.run(spark, folder);

      heading("Drift: four events, three of which no longer match the sample");
      DriftExample.run(spark, folder);
    }
  }

  private static String writeEvents(Path file) throws IOException {
    System.out.printf("Writing %d MB of events to %s:", MEGABYTES, file.toAbsolutePath());
    new EventGenerator()
        .write(file, MEGABYTES * 1_000_000, percent -> System.out.print(" " + percent + "%"));
    System.out.println();
    return file.toString();
  }

  private static SparkSession embeddedSpark() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 2)
        .getOrCreate();
  }

  private static void heading(String text) {
    System.out.printf("%n== %s%n%n", text);
  }
}

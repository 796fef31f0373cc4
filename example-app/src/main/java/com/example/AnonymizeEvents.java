package com.example;

import java.io.IOException;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.SparkSession;

/** A job for {@code spark-submit}: copies JSON events to Parquet without their clients' address. */
public final class AnonymizeEvents {
  private AnonymizeEvents() {}

  /** Takes the path to read and the path to write. */
  public static void main(String[] args) throws IOException {
    try (SparkSession spark = SparkSession.builder().getOrCreate()) {
      EventSchema.read(spark, args[0])
          .map((MapFunction<Event, Event>) AnonymizeEvents::anonymize, EventSchema.encoder())
          .write()
          .parquet(args[1]);

      // Says whether the input has fields that the sample lacks, which the copy has left out.
      System.out.println(EventSchema.reader(spark).drift(args[0]).toJson());
    }
  }

  private static Event anonymize(Event event) {
    event.setClientIp("");
    return event;
  }
}

package com.example.demo;

import com.example.Handover;
import com.example.HandoverSchema;
import com.example.OpeningSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** Reads two kinds of record from one file, each as its own type. */
final class MixedFeedExample {
  private static final String FEED =
      """
      {"kind":"opened","sent_at":"2025-06-02T08:00:00Z","body":{"ticket":7,"subject":"Late parcel"}}
      {"kind":"heartbeat","sent_at":"2025-06-02T08:01:00Z","body":"alive"}
      {"kind":"reassigned","body":{"ticket":7,"to":{"id":"a1","team":"triage"}}}
      {"kind":"reassigned","body":{"ticket":7,"from":{"id":"a1","team":"triage"},"to":{"id":"a2","team":"triage"}}}
      {"kind":"reassigned","body":{"ticket":7,"from":{"id":"a2","team":"triage"},"to":{"id":"a9","team":"delivery"}}}
      """;

  private MixedFeedExample() {}

  static void run(SparkSession spark, Path file) throws IOException {
    String feed = Files.writeString(file, FEED).toString();

    OpeningSchema.read(spark, feed).collectAsList().forEach(System.out::println);
    for (Handover handover :
        HandoverSchema.read(spark, feed)
            .filter((FilterFunction<Handover>) MixedFeedExample::changesTeam)
            .collectAsList()) {
      Handover.Body body = handover.body();
      System.out.printf(
          "Ticket %d went from %s to %s%n", body.ticket(), teamOf(body.from()), teamOf(body.to()));
    }
  }

  private static boolean changesTeam(Handover handover) {
    return !teamOf(handover.body().from()).equals(teamOf(handover.body().to()));
  }

  /** One method serves both agents, since they share a class. */
  private static String teamOf(Handover.@Nullable Agent agent) {
    return agent == null ? "the queue" : agent.team();
  }
}

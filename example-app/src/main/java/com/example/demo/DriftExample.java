package com.example.demo;

import com.example.EventSchema;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.jsonsample.DriftReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Shows what happens when producers change their events, and how the sample catches up. */
final class DriftExample {
  private DriftExample() {}

  static void run(SparkSession spark, Path folder) throws IOException {
    String changed = Files.write(folder.resolve("changed.jsonl"), changedEvents()).toString();

    DriftReport report = EventSchema.reader(spark).drift(changed);
    System.out.println(report);

    System.out.println();
    System.out.println("Meanwhile, rescuing() keeps whatever does not fit:");
    EventSchema.reader(spark).rescuing().load(changed).select("eventId", "_rescued").show(false);

    Path sample = folder.resolve("changes.jsonl");
    report.writeSample(sample);
    System.out.printf("The fix: writeSample has written %s%n%n", sample.toAbsolutePath());
    Files.readAllLines(sample).forEach(line -> System.out.println("  | " + line));
    System.out.printf(
        "%nCopy it to src/main/resources/samples and list it, and the next build covers it:%n%n"
            + "  @JsonSample({\"samples/event.json\", \"samples/changes.jsonl\"})%n");
  }

  private static List<String> changedEvents() {
    EventGenerator events = new EventGenerator();
    ObjectNode unchanged = events.next();
    ObjectNode withNewField = events.next();
    ((ObjectNode) withNewField.at("/msg/id")).put("tier", "gold");
    ObjectNode withMisfit = events.next();
    ((ObjectNode) withMisfit.at("/msg/events/0")).put("parasNum", "several");
    String cutOff = events.next().toString().substring(0, 30);
    return List.of(unchanged.toString(), withNewField.toString(), withMisfit.toString(), cutOff);
  }
}

package com.example.pipeline;

import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Takes orders from a shop through Kafka to a table, and past a change of their shape. */
public final class OrderPipeline {
  private OrderPipeline() {}

  public static void main(String[] args) throws Exception {
    Path folder = Path.of("target", "pipeline");
    // The last run's checkpoint belongs to a broker that is gone.
    FileUtils.deleteDirectory(folder.toFile());
    run(folder, System.out);
  }

  /** Works in an empty folder, and prints the table and the dead letters after each step. */
  public static void run(Path folder, PrintStream out) throws Exception {
    try (Broker kafka = new Broker();
        Shop shop = new Shop(kafka.address());
        SparkSession spark = embeddedSpark()) {
      out.println("1. The shop sends four messages, and the job splits good from bad");
      shop.sell(1, "pear", 3);
      shop.sellByWeight(2, "cheese", 0.25);
      shop.send("{\"order_id\":3,\"item\":");
      shop.sell(4, "melon", 1);
      var first = new OrderJob<>(spark, OrderV1Schema.reader(spark), folder, "v1");
      first.consume(kafka.address());
      show(first, out);

      out.println("2. The sample grows, and the job resumes from its checkpoint");
      shop.sellByWeight(5, "olives", 0.5);
      var second = new OrderJob<>(spark, OrderV2Schema.reader(spark), folder, "v2");
      second.consume(kafka.address());
      show(second, out);

      out.println("3. The job replays the dead letters");
      second.replay(first);
      show(second, out);
    }
  }

  private static void show(OrderJob<?> job, PrintStream out) {
    for (Object order : job.orders().orderBy("order_id").collectAsList()) {
      out.println("   table: " + order);
    }
    for (Row letter : job.deadLetters().orderBy("offset").select("problem.*").collectAsList()) {
      out.printf("   dead letter, at %s: %s%n", letter.getAs("path"), letter.getAs("text"));
    }
  }

  private static SparkSession embeddedSpark() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .getOrCreate();
  }
}

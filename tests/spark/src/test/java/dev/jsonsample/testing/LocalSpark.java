package dev.jsonsample.testing;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** The one local Spark that all tests in a JVM share. */
public final class LocalSpark {
  /** For this JVM's files, since a build runs the tests in several JVMs at once. */
  public static final Path FOLDER = Path.of("target", "jvm-" + ProcessHandle.current().pid());

  private static final SparkSession SESSION =
      SparkSession.builder()
          .master("local[2]")
          .config("spark.ui.enabled", false)
          .config("spark.sql.ui.explainMode", "simple")
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.driver.bindAddress", "127.0.0.1")
          .config("spark.sql.shuffle.partitions", 2)
          .config("spark.sql.session.timeZone", "UTC")
          .config("spark.sql.datetime.java8API.enabled", true)
          .config("spark.sql.warehouse.dir", FOLDER.resolve("warehouse").toString())
          .config("spark.sql.extensions", "dev.jsonsample.sql.JsonSampleExtensions")
          .getOrCreate();

  private LocalSpark() {}

  /** The shared session. A test that changes settings takes a {@code newSession()} of it. */
  public static SparkSession spark() {
    return SESSION;
  }

  public static boolean isSpark4() {
    return !SESSION.version().startsWith("3.");
  }
}

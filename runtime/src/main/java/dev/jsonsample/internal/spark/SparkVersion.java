package dev.jsonsample.internal.spark;

import java.util.regex.Pattern;
import org.apache.spark.package$;

/** The version of the running Spark. It links to nothing that an old Spark lacks. */
public final class SparkVersion {
  static final String RUNNING = package$.MODULE$.SPARK_VERSION();

  private static final Pattern TOO_OLD = Pattern.compile("([0-2]\\.\\d+|3\\.[0-4])(\\D.*)?");

  private SparkVersion() {}

  /**
   * Refuses Spark 3.4 and older. Each way into the runtime calls it first, since a linkage error
   * would follow later, perhaps in a task.
   */
  public static void requireSupported() {
    if (TOO_OLD.matcher(RUNNING).matches()) {
      throw UnsupportedSparkException.tooOld();
    }
  }

  public static boolean isSpark3() {
    return RUNNING.startsWith("3.");
  }
}

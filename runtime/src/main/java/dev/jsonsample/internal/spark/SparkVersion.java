package dev.jsonsample.internal.spark;

import java.util.regex.Pattern;
import org.apache.spark.SparkBuildInfo$;
import org.apache.spark.package$;
import org.apache.spark.sql.Column;

/** The version of the running Spark. It links to nothing that an old Spark lacks. */
public final class SparkVersion {
  /** False on the class path of a Spark Connect client, which has no part of the engine. */
  static final boolean HAS_CATALYST =
      Column.class.getResource("catalyst/expressions/Expression.class") != null;

  static final String RUNNING =
      HAS_CATALYST ? package$.MODULE$.SPARK_VERSION() : SparkBuildInfo$.MODULE$.spark_version();

  private static final Pattern TOO_OLD = Pattern.compile("([0-2]\\.\\d+|3\\.[0-4])(\\D.*)?");

  private SparkVersion() {}

  /**
   * Refuses Spark 3.4 and older, and Spark 3.5's Connect client. Each way into the runtime calls it
   * first, since a linkage error would follow later, perhaps in a task.
   */
  public static void requireSupported() {
    if (TOO_OLD.matcher(RUNNING).matches()) {
      throw UnsupportedSparkException.tooOld();
    }
    if (!HAS_CATALYST && isSpark3()) {
      throw UnsupportedSparkException.oldClient();
    }
  }

  public static boolean isSpark3() {
    return RUNNING.startsWith("3.");
  }
}

package dev.jsonsample.internal.spark;

import org.jspecify.annotations.Nullable;

/** The running Spark is too old, or lacks an internal member that jsonsample needs. */
public final class UnsupportedSparkException extends UnsupportedOperationException {
  private static final long serialVersionUID = 1;

  public UnsupportedSparkException(String missing) {
    this(missing, null);
  }

  UnsupportedSparkException(LinkageError cause) {
    this(String.valueOf(cause.getMessage()), cause);
  }

  public UnsupportedSparkException(String missing, @Nullable Throwable cause) {
    this(cause, ", which lacks " + missing + ".");
  }

  private UnsupportedSparkException(@Nullable Throwable cause, String ending) {
    super(
        "jsonsample supports Spark 3.5 (Scala 2.12 and 2.13) and 4.x up to 4.3, but this is Spark "
            + SparkVersion.RUNNING
            + ending,
        cause);
  }

  static UnsupportedSparkException tooOld() {
    return new UnsupportedSparkException(null, ". Upgrade Spark to 3.5 or later.");
  }

  static UnsupportedSparkException oldClient() {
    return new UnsupportedSparkException(
        null, "'s Connect client. Over Spark Connect, generated classes need Spark 4.");
  }

  static UnsupportedSparkException noVariant() {
    return new UnsupportedSparkException(
        null,
        ", which has no VARIANT. Run on Spark 4, or change the hint's type to STRING, which keeps"
            + " the JSON text.");
  }

  /**
   * The error as this exception, unless what it misses is not Spark's, such as a codec's library.
   */
  public static Throwable explain(LinkageError error) {
    String missing = String.valueOf(error.getMessage()).replace('/', '.');
    return missing.contains("org.apache.spark.") || missing.contains("scala.")
        ? new UnsupportedSparkException(error)
        : error;
  }
}

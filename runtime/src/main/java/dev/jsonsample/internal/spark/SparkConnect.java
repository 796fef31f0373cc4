package dev.jsonsample.internal.spark;

import org.apache.spark.sql.SparkSession;
import scala.Option;

/**
 * Tells a Spark Connect client from classic Spark. A client has only Spark's public API, so code
 * must ask here before it touches a class that uses Catalyst.
 */
public final class SparkConnect {
  private static final String CLIENT_SESSION = "org.apache.spark.sql.connect.SparkSession";

  private SparkConnect() {}

  /** Whether a server runs this session's queries. */
  public static boolean isClient(SparkSession spark) {
    return !SparkVersion.HAS_CATALYST || spark.getClass().getName().equals(CLIENT_SESSION);
  }

  /**
   * The same for a column or an encoder, which belongs to no session. In a JVM that has both kinds
   * of Spark, the thread's active session decides, or else the default one.
   */
  public static boolean isClient() {
    if (!SparkVersion.HAS_CATALYST) {
      return true;
    }
    if (SparkVersion.isSpark3()) {
      return false;
    }
    Option<SparkSession> active = SparkSession.getActiveSession();
    Option<SparkSession> session = active.isDefined() ? active : SparkSession.getDefaultSession();
    return session.isDefined() && isClient(session.get());
  }

  /** Fails on a client, for a method that needs classic Spark. The remedy is a sentence. */
  public static void refuse(SparkSession spark, String method, String remedy) {
    if (isClient(spark)) {
      throw new UnsupportedOperationException(
          method + " does not work over Spark Connect. " + remedy);
    }
  }
}

package dev.jsonsample.internal.spark;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.date_format;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.timestamp_seconds;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * Gives settings, such as the time zone, of whichever Spark session runs a query, as text columns
 * that Spark folds into constants. A {@code Column} belongs to no session, and the one that is
 * active on the thread that builds it may be any other.
 */
public final class SessionColumns {
  private SessionColumns() {}

  /**
   * The time zone. The pattern VV prints the zone that Spark gives the expression when it analyzes
   * the query, so the plans of two zones differ and share no cached result. Spark's legacy time
   * policy lacks that pattern.
   */
  public static Column timeZone() {
    return coalesce(
        MethodCalls.orNull(date_format(timestamp_seconds(lit(0)), "VV")),
        setting("spark.sql.session.timeZone"));
  }

  /** The name of the column that takes the text of a bad record under Spark's modes. */
  public static Column corruptRecordColumn() {
    return setting("spark.sql.columnNameOfCorruptRecord");
  }

  private static Column setting(String key) {
    return MethodCalls.call(Lookup.SESSION, "setting", DataTypes.StringType, lit(key));
  }

  /** Public for the code that Spark generates. */
  public enum Lookup {
    SESSION;

    /** While Spark optimizes a query, the active session is that of the query. */
    public UTF8String setting(UTF8String key) {
      return UTF8String.fromString(SQLConf.get().getConfString(key.toString()));
    }
  }
}

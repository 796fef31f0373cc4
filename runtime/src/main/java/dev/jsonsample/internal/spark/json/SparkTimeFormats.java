package dev.jsonsample.internal.spark.json;

import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.DateFormatter$;
import org.apache.spark.sql.catalyst.util.LegacyDateFormats;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.sql.catalyst.util.TimestampFormatter$;
import scala.Enumeration;
import scala.Option;

/** Applies options like {@code timestampFormat} with Spark's formatters, to match Spark exactly. */
public final class SparkTimeFormats {
  private SparkTimeFormats() {}

  /** Builds formatters, which serve one thread. */
  public static TimeSettings of(JsonOptions options) {
    JSONOptions spark = SparkJsonOptions.forParser(options);
    ZoneId zone = spark.zoneId();
    Enumeration.Value legacy = LegacyDateFormats.FAST_DATE_FORMAT();
    Map<Scalar, TimeSettings.SparkPattern> patterns = new EnumMap<>(Scalar.class);
    if (applies(spark.dateFormatInRead(), "dateFormat", options)) {
      String text = spark.dateFormatInRead().get();
      DateFormatter dates = DateFormatter$.MODULE$.apply(text, Locale.US, legacy, true);
      patterns.put(Scalar.DATE, new TimeSettings.SparkPattern(text, dates::parse));
    }
    if (applies(spark.timestampFormatInRead(), "timestampFormat", options)) {
      String text = spark.timestampFormatInRead().get();
      TimestampFormatter times = TimestampFormatter$.MODULE$.apply(text, zone, legacy, true);
      patterns.put(Scalar.TIMESTAMP, new TimeSettings.SparkPattern(text, times::parse));
    }
    if (applies(spark.timestampNTZFormatInRead(), "timestampNTZFormat", options)) {
      String text = spark.timestampNTZFormatInRead().get();
      TimestampFormatter times = TimestampFormatter$.MODULE$.apply(text, zone, legacy, true, true);
      patterns.put(
          Scalar.TIMESTAMP_NTZ,
          new TimeSettings.SparkPattern(text, value -> times.parseWithoutTimeZone(value, false)));
    }
    return new TimeSettings(zone, patterns);
  }

  /** Spark's legacy time policy brings patterns that nobody gave. Only its own modes follow it. */
  private static boolean applies(Option<String> pattern, String option, JsonOptions options) {
    return pattern.isDefined() && (options.all().has(option) || options.mode().isSparks());
  }
}

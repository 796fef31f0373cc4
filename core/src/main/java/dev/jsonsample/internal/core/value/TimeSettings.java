package dev.jsonsample.internal.core.value;

import dev.jsonsample.internal.core.schema.Scalar;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The time zone and default date and time patterns that a read's options give its fields. */
public final class TimeSettings {
  private final ZoneId zone;
  private final Map<Scalar, SparkPattern> patterns;

  public TimeSettings(ZoneId zone, Map<Scalar, SparkPattern> patterns) {
    this.zone = zone;
    this.patterns = patterns;
  }

  /** The reader option that gives a pattern to the fields of a temporal type. */
  public static String optionFor(Scalar type) {
    if (type == Scalar.DATE) {
      return "dateFormat";
    }
    return type == Scalar.TIMESTAMP ? "timestampFormat" : "timestampNTZFormat";
  }

  /** The zone of a TIMESTAMP whose text names none. */
  ZoneId zone() {
    return zone;
  }

  @Nullable SparkPattern patternFor(Scalar type) {
    return patterns.get(type);
  }

  /** Gives days or microseconds, and throws on text that does not match. */
  public interface SparkFormatter {
    long parse(String text) throws Exception;
  }

  /** A pattern that an option gives, and Spark's parser for it. */
  public static final class SparkPattern {
    final String text;
    final SparkFormatter parser;

    public SparkPattern(String text, SparkFormatter parser) {
      this.text = text;
      this.parser = parser;
    }
  }
}

package dev.jsonsample.internal.drift.report;

import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.drift.summary.Site;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;

/**
 * Values for the required fields of a written sample. They are made up, because the data may have
 * none that fits, and because a required field is often an id that is better left out of a commit.
 */
public final class Placeholders {
  private static final ZonedDateTime MOMENT =
      ZonedDateTime.of(2000, 1, 1, 0, 0, 0, 0, ZoneOffset.UTC);

  private Placeholders() {}

  /** Text that fits a scalar site, and leaves an inferred type as it is. */
  public static String textFor(Site site) {
    DataType type = site.type();
    if (type instanceof DecimalType) {
      // A long beside a DECIMAL(19,0) would widen it.
      int wholeDigits = ((DecimalType) type).precision() - ((DecimalType) type).scale();
      return wholeDigits == 0 ? "0" : "9".repeat(site.isHinted() ? 1 : wholeDigits);
    }
    Scalar scalar = Scalar.valueOf(type.sql());
    if (scalar.isTemporal()) {
      return timeFor(scalar, site.format());
    }
    if (scalar == Scalar.BOOLEAN) {
      return "true";
    }
    return isQuoted(site) ? "text" : "1"; // "text" is Base64 too.
  }

  /** Whether JSON writes that text as a string. */
  public static boolean isQuoted(Site site) {
    DataType type = site.type();
    boolean temporal = type.sql().startsWith("TIMESTAMP") || type.equals(DataTypes.DateType);
    return temporal
        ? !isEpoch(site.format())
        : type.equals(DataTypes.StringType) || type.equals(DataTypes.BinaryType);
  }

  private static String timeFor(Scalar type, String format) {
    if (isEpoch(format)) {
      return "0";
    }
    if (!format.isEmpty()) {
      return DateTimeFormatter.ofPattern(format, Locale.US).format(MOMENT);
    }
    if (type == Scalar.DATE) {
      return DateTimeFormatter.ISO_LOCAL_DATE.format(MOMENT);
    }
    return type == Scalar.TIMESTAMP
        ? DateTimeFormatter.ISO_INSTANT.format(MOMENT)
        : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(MOMENT);
  }

  private static boolean isEpoch(String format) {
    return format.equals(TemporalFormat.EPOCH_SECONDS)
        || format.equals(TemporalFormat.EPOCH_MILLIS);
  }
}

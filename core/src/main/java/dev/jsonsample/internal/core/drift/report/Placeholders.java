package dev.jsonsample.internal.core.drift.report;

import dev.jsonsample.internal.core.drift.summary.ExpectedSchema;
import dev.jsonsample.internal.core.drift.summary.SchemaNodes;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * Values for the required fields of a written sample. They are made up, because the data may have
 * none that fits, and because a required field is often an id that is better left out of a commit.
 */
public final class Placeholders {
  private static final ZonedDateTime MOMENT =
      ZonedDateTime.of(2000, 1, 1, 0, 0, 0, 0, ZoneOffset.UTC);

  private Placeholders() {}

  /** Text that fits a node with no children, and leaves an inferred type as it is. */
  public static String textFor(SchemaNode node, ExpectedSchema schema) {
    if (node.type() instanceof Decimal) {
      // Inference widens a DECIMAL(19,0) that it finds beside a long, so all digits are used.
      Decimal decimal = (Decimal) node.type();
      int wholeDigits = decimal.precision() - decimal.scale();
      return wholeDigits == 0 ? "0" : "9".repeat(schema.isHinted(node) ? 1 : wholeDigits);
    }
    Scalar scalar = (Scalar) node.type();
    if (scalar.isTemporal()) {
      return timeFor(scalar, SchemaNodes.formatOf(node));
    }
    if (scalar == Scalar.BOOLEAN) {
      return "true";
    }
    return isQuoted(node) ? "text" : "1"; // "text" is Base64 too.
  }

  /** Whether JSON writes that text as a string. */
  public static boolean isQuoted(SchemaNode node) {
    Type type = node.type();
    return type instanceof Scalar && ((Scalar) type).isTemporal()
        ? !isEpoch(SchemaNodes.formatOf(node))
        : type == Scalar.STRING || type == Scalar.BINARY;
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

package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.TemporalPrinter;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;

/**
 * Values for the required fields of the file that {@code DriftReport.writeSample} writes. They are
 * made up, because the data may have none that fits, and because a required field is often an id
 * that is better left out of a commit.
 */
public final class Placeholders {
  private Placeholders() {}

  /** Text that fits a node with no children, and leaves an inferred type as it is. */
  public static String textFor(SchemaNode node, ExpectedSchema schema) {
    if (node.type() instanceof Decimal) {
      // Inference widens a DECIMAL(19,0) that it finds beside a long, so all digits are used.
      Decimal decimal = (Decimal) node.type();
      int wholeDigits = decimal.precision() - decimal.scale();
      return wholeDigits == 0 ? "0" : "9".repeat(schema.isHinted(node) ? 1 : wholeDigits);
    }
    if (node.type().isTemporal()) {
      // New Year of the field's first year, which is 2000 by default, so that two digits hold it.
      return timeFor(node, LocalDateTime.of(node.rules().get(FieldRule.FIRST_YEAR), 1, 1, 0, 0));
    }
    if (node.type() == Scalar.BOOLEAN) {
      return "true";
    }
    return isQuoted(node) ? "text" : "1"; // "text" is Base64 too.
  }

  /** Whether JSON writes that text as a string. */
  public static boolean isQuoted(SchemaNode node) {
    return node.type().isTemporal()
        ? EpochUnit.named(node.format()) == null
        : node.type() == Scalar.STRING || node.type() == Scalar.BINARY;
  }

  /** A time in UTC, as a node of a temporal type writes it. */
  public static String timeFor(SchemaNode node, LocalDateTime time) {
    return new TemporalPrinter((Scalar) node.type(), node.rules(), ZoneOffset.UTC)
        .textAt(TimeUnit.SECONDS.toMicros(time.toEpochSecond(ZoneOffset.UTC)));
  }
}

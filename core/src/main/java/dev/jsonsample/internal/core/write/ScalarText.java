package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.value.Digits;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.NumberPrinter;
import dev.jsonsample.internal.core.value.TemporalPrinter;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.math.BigDecimal;
import java.util.Base64;

/** The text of each scalar type, without the quotes and escapes that JSON or CSV then adds. */
public final class ScalarText {
  public static final ValueEncoder BIGINT = (values, i, out) -> append(values.getLong(i), out);

  private static final byte[] TRUE = "true".getBytes(US_ASCII);
  private static final byte[] FALSE = "false".getBytes(US_ASCII);

  private ScalarText() {}

  /**
   * The encoder for a type that is neither a container nor VARIANT.
   *
   * @param options give the time zone, and a pattern for a date or time whose rules have none
   * @throws IllegalArgumentException if the rules have no valid format
   */
  public static ValueEncoder of(Type type, FieldRules rules, Options options) {
    if (type instanceof Decimal) {
      Decimal decimal = (Decimal) type;
      return (values, i, out) -> append(fitted(values.getDecimal(i, decimal), decimal), out);
    }
    Scalar scalar = (Scalar) type;
    switch (scalar) {
      case BOOLEAN:
        return (values, i, out) -> append(values.getBoolean(i), out);
      case TINYINT:
        return (values, i, out) -> append(values.getByte(i), out);
      case SMALLINT:
        return (values, i, out) -> append(values.getShort(i), out);
      case INT:
        return (values, i, out) -> append(values.getInt(i), out);
      case BIGINT:
        return BIGINT;
      case FLOAT:
        return (values, i, out) -> appendFloat(values.getFloat(i), out);
      case DOUBLE:
        return (values, i, out) -> appendDouble(values.getDouble(i), out);
      case STRING:
        return IndexedValues::appendText;
      case BINARY:
        return (values, i, out) -> out.append(Base64.getEncoder().encode(values.getBinary(i)));
      case DATE:
        TemporalPrinter dates = printerOf(scalar, rules, options);
        return (values, i, out) -> appendTime(values.getDays(i), dates, out);
      case TIMESTAMP:
      case TIMESTAMP_NTZ:
        TemporalPrinter times = printerOf(scalar, rules, options);
        return (values, i, out) -> appendTime(values.getMicros(i), times, out);
      case VOID: // It is always null.
      case VARIANT:
        break;
    }
    return (values, i, out) -> {
      throw new AssertionError(type);
    };
  }

  private static TemporalPrinter printerOf(Scalar type, FieldRules rules, Options options) {
    return new TemporalPrinter(
        type, rules.with(FieldRule.FORMAT, formatOf(type, rules, options)), options.zone());
  }

  /** Whether the type's text is a number, or a word for one that is not finite. */
  public static boolean isNumber(Type type, FieldRules rules, Options options) {
    return type.isNumeric()
        || (type.isTemporal() && EpochUnit.named(formatOf((Scalar) type, rules, options)) != null);
  }

  private static String formatOf(Scalar type, FieldRules rules, Options options) {
    return rules.has(FieldRule.FORMAT)
        ? rules.get(FieldRule.FORMAT)
        : options.text(TimeSettings.optionFor(type)).orElse("");
  }

  public static void append(boolean value, OutputBuffer out) {
    out.append(value ? TRUE : FALSE);
  }

  public static void append(long value, OutputBuffer out) {
    out.setSize(NumberPrinter.printLong(value, out.bytes(), out.size()));
  }

  /** Appends all the digits of the value's scale, which is not negative. */
  public static void append(BigDecimal value, OutputBuffer out) {
    int scale = value.scale();
    if (Math.max(value.precision(), scale) <= Digits.SAFE_COUNT) {
      long unscaled = value.scaleByPowerOfTen(scale).longValue();
      out.setSize(NumberPrinter.printDecimal(unscaled, scale, out.bytes(), out.size()));
    } else {
      out.append(value.toPlainString());
    }
  }

  /** Appends the shortest form, or one of the words NaN, Infinity and -Infinity. */
  public static void appendDouble(double value, OutputBuffer out) {
    if (Double.isFinite(value)) {
      out.setSize(out.numbers.printDouble(value, out.bytes(), out.size()));
    } else {
      out.append(Double.toString(value));
    }
  }

  public static void appendFloat(float value, OutputBuffer out) {
    if (Float.isFinite(value)) {
      out.setSize(out.numbers.printFloat(value, out.bytes(), out.size()));
    } else {
      appendDouble(value, out);
    }
  }

  /** Appends days or microseconds since 1970. */
  public static void appendTime(long value, TemporalPrinter printer, OutputBuffer out) {
    int end = printer.tryPrint(value, out.bytes(), out.size());
    if (end != TemporalPrinter.NO_SHORTCUT) {
      out.setSize(end);
      return;
    }
    String text = printer.print(value);
    if (text == null) {
      throw new WriteException(
          String.format(
              "%s cannot hold %s, which would not read back the same. Change the value, as"
                  + " date_trunc does, or give the field a format that holds it.",
              printer, printer.describe(value)));
    }
    out.append(text);
  }

  /** The value at the type's scale. The digits are counted first, as an exponent may be huge. */
  private static BigDecimal fitted(BigDecimal value, Decimal type) {
    BigDecimal exact = value.scale() == type.scale() ? value : value.stripTrailingZeros();
    long wholeDigits = exact.signum() == 0 ? 0 : (long) exact.precision() - exact.scale();
    if (exact.scale() > type.scale() || wholeDigits > type.precision() - type.scale()) {
      throw new WriteException(
          String.format(
              "%s cannot hold %s. Round the value, or widen the type.",
              type, Excerpt.shorten(value.toString())));
    }
    return exact.setScale(type.scale());
  }
}

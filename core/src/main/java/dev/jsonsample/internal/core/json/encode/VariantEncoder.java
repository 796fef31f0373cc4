package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.variant.VariantTag;
import dev.jsonsample.internal.core.json.variant.VariantView;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.value.TemporalPrinter;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ScalarText;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.nio.ByteBuffer;
import java.time.ZoneOffset;
import java.util.Base64;

/**
 * Encodes one VARIANT as JSON that parses to the same variant. Spark's own text would not: it drops
 * the zeros that end a decimal, and prints a double as if it were one.
 *
 * <p>The types that JSON lacks, which a cast can put in a variant, become strings.
 */
final class VariantEncoder {
  private static final TemporalPrinter DATES = isoPrinter(Scalar.DATE);
  private static final TemporalPrinter INSTANTS = isoPrinter(Scalar.TIMESTAMP);
  private static final TemporalPrinter LOCAL_TIMES = isoPrinter(Scalar.TIMESTAMP_NTZ);

  private final VariantView variant;
  private final OutputBuffer out;

  private VariantEncoder(VariantView variant, OutputBuffer out) {
    this.variant = variant;
    this.out = out;
  }

  /** A required field has no null of either kind. */
  static ValueEncoder of(boolean required) {
    return (values, index, out) -> {
      VariantView variant =
          new VariantView(values.getVariantValue(index), values.getVariantMetadata(index));
      if (required && variant.typeAt(0) == VariantTag.NULL) {
        throw WriteException.requiredNull();
      }
      new VariantEncoder(variant, out).encode(0, 0);
    };
  }

  private void encode(int at, int depth) {
    int start = out.size();
    VariantTag type = variant.typeAt(at);
    switch (type) {
      case OBJECT:
      case ARRAY:
        encodeItems(at, type == VariantTag.OBJECT, depth);
        break;
      case NULL:
        out.append(ItemEncoder.NULL);
        break;
      case TRUE:
      case FALSE:
        ScalarText.append(type == VariantTag.TRUE, out);
        break;
      case INT8:
      case INT16:
      case INT32:
      case INT64:
        ScalarText.append(variant.longAt(at), out);
        break;
      case DECIMAL4:
      case DECIMAL8:
      case DECIMAL16:
        ScalarText.append(variant.decimalAt(at), out);
        break;
      case FLOAT:
        ScalarText.appendFloat(Float.intBitsToFloat((int) variant.longAt(at)), out);
        markFloatingPoint(start);
        break;
      case DOUBLE:
        ScalarText.appendDouble(Double.longBitsToDouble(variant.longAt(at)), out);
        markFloatingPoint(start);
        break;
      case STRING:
      case SHORT_STRING:
        appendString(variant.bytesAt(at));
        break;
      case BINARY:
        appendString(Base64.getEncoder().encode(variant.bytesAt(at)));
        break;
      case UUID:
        out.append(JsonText.quote(variant.uuidAt(at).toString()));
        break;
      case DATE:
        appendTime(at, DATES);
        break;
      case TIMESTAMP:
        appendTime(at, INSTANTS);
        break;
      case TIMESTAMP_NTZ:
        appendTime(at, LOCAL_TIMES);
        break;
      case UNKNOWN:
        throw new WriteException("the variant holds a type that is newer than this library.");
    }
  }

  private void encodeItems(int at, boolean isObject, int depth) {
    if (depth >= JsonCursor.MAX_DEPTH) {
      throw new WriteException(
          "the variant is nested more than " + JsonCursor.MAX_DEPTH + " deep. Flatten it.");
    }
    int start = out.size();
    for (long item : variant.itemsAt(at)) {
      out.append(',');
      if (isObject) {
        appendString(variant.keyOf(item));
        out.append(':');
      }
      encode(VariantView.positionOf(item), depth + 1);
    }
    out.setSize(
        ItemEncoder.enclose(isObject ? '{' : '[', isObject ? '}' : ']', out, start, out.size()));
  }

  /** A number with no exponent would parse as a decimal. */
  private void markFloatingPoint(int start) {
    Quoting.quoteIfNotFinite(start, out);
    if (out.bytes()[start] != '"' && out.textFrom(start).indexOf('E') < 0) {
      out.append("E0");
    }
  }

  private void appendString(ByteBuffer utf8) {
    out.setSize(JsonStrings.write(utf8, out, out.size()));
  }

  private void appendTime(int at, TemporalPrinter printer) {
    out.append('"');
    ScalarText.appendTime(variant.longAt(at), printer, out);
    out.append('"');
  }

  private static TemporalPrinter isoPrinter(Scalar type) {
    return new TemporalPrinter(type, FieldRules.NONE, ZoneOffset.UTC);
  }
}

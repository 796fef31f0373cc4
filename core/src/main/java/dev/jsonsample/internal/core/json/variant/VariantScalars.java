package dev.jsonsample.internal.core.json.variant;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.NonFinite;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.TextBuffer;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.FixedPoint;
import dev.jsonsample.internal.core.value.FloatingPoint;

/**
 * Encodes JSON's strings, numbers and literals. Each is one header byte and then its content.
 *
 * <p>A number takes the first of these that holds it: an integer of 1, 2, 4 or 8 bytes, if it is
 * written as one; a decimal of 4, 8 or 16 bytes, if it is written with no exponent; a double.
 */
final class VariantScalars {
  // The format's ids of primitive types. Those of the wider integers and decimals follow in order.
  private static final int NULL = 0;
  private static final int TRUE = 1;
  private static final int FALSE = 2;
  private static final int INT8 = 3;
  private static final int DOUBLE = 7;
  private static final int DECIMAL4 = 8;
  private static final int LONG_STRING = 16;

  /** In the low two bits of a header, where a primitive has zero. The other six hold the length. */
  private static final int SHORT_STRING = 1;

  private static final int MAX_SHORT_STRING = 63;

  /** The most digits, and the largest scale, of each size of decimal. */
  private static final int[] DECIMAL_DIGITS = {9, 18, 38};

  private final JsonCursor in;
  private final TextBuffer out;
  private final NumberToken number;
  private final FixedPoint exact = new FixedPoint();
  private final byte[] bigEndian = new byte[FixedPoint.BYTES];

  VariantScalars(JsonCursor in, TextBuffer out) {
    this.in = in;
    this.out = out;
    this.number = new NumberToken(in);
  }

  /** Appends the scalar at the cursor, and passes it. */
  void read() {
    int start = in.position();
    if (in.peek() == '"') {
      string(Strings.read(in));
    } else if (number.scan()) {
      if (!integer() && !decimal(start)) {
        floatingPoint(FloatingPoint.toDouble(number));
      }
      number.consume();
    } else if (in.skipNull()) {
      header(NULL);
    } else if (in.skipTrue()) {
      header(TRUE);
    } else if (in.skipFalse()) {
      header(FALSE);
    } else if (NonFinite.skip(in)) {
      floatingPoint(NonFinite.valueAt(in.bytes(), start));
    } else {
      throw in.error("a JSON value");
    }
  }

  private void string(long span) {
    long length = Spans.length(span);
    if (length <= MAX_SHORT_STRING) {
      VariantBytes.append(out, length << 2 | SHORT_STRING, 1);
    } else {
      header(LONG_STRING);
      VariantBytes.append(out, length, Integer.BYTES);
    }
    VariantBytes.append(out, Spans.bytes(in, span), Spans.start(span), Spans.end(span));
  }

  private boolean integer() {
    if (!number.isInteger() || !exact.setInteger(number, Long.BYTES)) {
      return false;
    }
    long value = exact.low();
    int size =
        value == (byte) value ? 0 : value == (short) value ? 1 : value == (int) value ? 2 : 3;
    header(INT8 + size);
    VariantBytes.append(out, value, 1 << size);
    return true;
  }

  private boolean decimal(int start) {
    byte[] text = in.bytes();
    int scale = 0;
    for (int at = start; at < number.end(); at++) {
      if (text[at] == 'e' || text[at] == 'E') {
        return false;
      }
      if (text[at] == '.') {
        scale = number.end() - at - 1;
      }
    }
    for (int size = 0; size < DECIMAL_DIGITS.length; size++) {
      if (scale <= DECIMAL_DIGITS[size] && exact.set(number, DECIMAL_DIGITS[size], scale)) {
        header(DECIMAL4 + size);
        VariantBytes.append(out, scale, 1);
        unscaledValue(Integer.BYTES << size);
        return true;
      }
    }
    return false;
  }

  private void unscaledValue(int width) {
    VariantBytes.append(out, exact.low(), Math.min(width, Long.BYTES));
    if (width > Long.BYTES) {
      exact.write(bigEndian, 0);
      VariantBytes.append(out, Long.reverseBytes(Swar.get(bigEndian, 0)), Long.BYTES);
    }
  }

  private void floatingPoint(double value) {
    header(DOUBLE);
    VariantBytes.append(out, Double.doubleToLongBits(value), Long.BYTES);
  }

  private void header(long primitiveType) {
    VariantBytes.append(out, primitiveType << 2, 1);
  }
}

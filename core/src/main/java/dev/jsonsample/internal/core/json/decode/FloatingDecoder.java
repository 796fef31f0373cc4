package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.FloatingPoint;
import java.util.Set;

/** Decodes FLOAT or DOUBLE from any JSON number, or NaN, Infinity or -Infinity, quoted or not. */
final class FloatingDecoder extends NumberDecoder {
  private static final Set<String> NON_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private final Scalar type;

  FloatingDecoder(Workspace work, PathTracker tracker, boolean quoted, Scalar type) {
    super(work, tracker, quoted, type);
    this.type = type;
  }

  @Override
  long read() {
    if (!scan()) {
      return in.peek() == '"' ? readQuotedNonFinite() : readBareNonFinite();
    }
    number.consume();
    return type == Scalar.DOUBLE
        ? Double.doubleToRawLongBits(FloatingPoint.toDouble(number))
        : bitsOf(FloatingPoint.toFloat(number));
  }

  private long readBareNonFinite() {
    if (!number.scanNonFinite()) {
      return NO_VALUE;
    }
    number.consume();
    return wordOf(number.nonFiniteValue());
  }

  private long readQuotedNonFinite() {
    int start = in.position();
    String text = Spans.toString(in, Strings.read(in));
    if (!NON_FINITE.contains(text)) {
      in.moveTo(start);
      return NO_VALUE;
    }
    return wordOf(Double.parseDouble(text));
  }

  private long wordOf(double value) {
    return type == Scalar.DOUBLE ? Double.doubleToLongBits(value) : bitsOf((float) value);
  }

  private static long bitsOf(float value) {
    return Integer.toUnsignedLong(Float.floatToIntBits(value));
  }
}

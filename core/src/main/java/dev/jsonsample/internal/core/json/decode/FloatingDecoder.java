package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.NonFinite;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.FloatingPoint;

/** Decodes FLOAT or DOUBLE from any JSON number, or NaN, Infinity or -Infinity, quoted or not. */
final class FloatingDecoder extends NumberDecoder {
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

  @Override
  public Shortcut shortcut() {
    return type == Scalar.DOUBLE ? Shortcut.DOUBLE : Shortcut.NONE;
  }

  private long readBareNonFinite() {
    int start = in.position();
    return NonFinite.skip(in) ? wordOf(NonFinite.valueAt(in.bytes(), start)) : NO_VALUE;
  }

  private long readQuotedNonFinite() {
    int start = in.position();
    long text = Strings.read(in);
    int length = NonFinite.lengthAt(Spans.bytes(in, text), Spans.start(text));
    if (length == 0 || length != Spans.length(text)) {
      in.moveTo(start);
      return NO_VALUE;
    }
    return wordOf(NonFinite.valueAt(Spans.bytes(in, text), Spans.start(text)));
  }

  private long wordOf(double value) {
    return type == Scalar.DOUBLE ? Double.doubleToLongBits(value) : bitsOf((float) value);
  }

  private static long bitsOf(float value) {
    return Integer.toUnsignedLong(Float.floatToIntBits(value));
  }
}

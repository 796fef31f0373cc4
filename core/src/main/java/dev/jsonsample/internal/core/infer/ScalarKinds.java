package dev.jsonsample.internal.core.infer;

import static dev.jsonsample.internal.core.value.FloatingPoint.MAX_EXACT_INTEGER;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.IsoTime;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.util.Arrays;

/** Finds the {@link Kind} of JSON scalars, and checks their syntax. Usual ones cost no object. */
final class ScalarKinds {

  private static final byte[] LARGEST_LONG = Long.toString(Long.MAX_VALUE).getBytes(UTF_8);

  private static final byte[] SMALLEST_LONG = Long.toString(Long.MIN_VALUE).getBytes(UTF_8);

  private final JsonCursor in;
  private final boolean inferTemporal;
  private final NumberToken number;
  private final ValueSkipper skipper;
  private final IsoTime iso = new IsoTime();
  private int digits;

  ScalarKinds(JsonCursor in, boolean inferTemporal) {
    this.in = in;
    this.inferTemporal = inferTemporal;
    this.number = new NumberToken(in);
    this.skipper = new ValueSkipper(in);
  }

  /**
   * Passes the value at the cursor, which is no object or array, and returns its kind.
   *
   * @param hasText whether its path has had plain text. That settles the type, so later strings
   *     count as text too, and are neither decoded nor tried as times
   */
  Kind pass(boolean hasText) {
    byte first = in.peek();
    if (first == '"') {
      if (!hasText) {
        return kindOfText(Strings.read(in));
      }
      Strings.skip(in);
      return Kind.TEXT;
    }
    if (first <= '9' && number.scan()) {
      int start = in.position();
      number.consume();
      return number.isInteger() ? kindOfInteger(start) : Kind.FRACTION;
    }
    if (in.skipNull()) {
      return Kind.NULL;
    }
    if (in.skipTrue() || in.skipFalse()) {
      return Kind.BOOLEAN;
    }
    skipper.skip(0); // Only NaN and the infinities are left.
    return Kind.FRACTION;
  }

  /** How many digits the last {@link Kind#DECIMAL_INTEGER} had. */
  int digits() {
    return digits;
  }

  private Kind kindOfText(long text) {
    if (Spans.length(text) == 0) {
      return Kind.EMPTY_TEXT;
    }
    if (!inferTemporal) {
      return Kind.TEXT;
    }
    if (!iso.scan(Spans.bytes(in, text), Spans.start(text), Spans.end(text))) {
      Scalar type = TemporalFormat.isoType(Spans.toString(in, text));
      return type == null ? Kind.TEXT : Kind.giving(type);
    }
    if (!iso.hasTime()) {
      return Kind.DATE;
    }
    return iso.hasOffset() ? Kind.ZONED_TIME : Kind.LOCAL_TIME;
  }

  private Kind kindOfInteger(int start) {
    if (number.isSmallInteger()) {
      return Math.abs(number.smallInteger()) <= MAX_EXACT_INTEGER
          ? Kind.INTEGER
          : Kind.LONG_INTEGER;
    }
    boolean negative = in.bytes()[start] == '-';
    digits = in.position() - start - (negative ? 1 : 0);
    if (digits > Decimal.MAX_PRECISION) {
      return Kind.HUGE_INTEGER;
    }
    // JSON has no leading zeros, so integers of one length and sign compare as their text does.
    byte[] bound = negative ? SMALLEST_LONG : LARGEST_LONG;
    int longer = in.position() - start - bound.length;
    boolean isLong =
        longer < 0
            || (longer == 0
                && Arrays.compare(in.bytes(), start, in.position(), bound, 0, bound.length) <= 0);
    return isLong ? Kind.LONG_INTEGER : Kind.DECIMAL_INTEGER;
  }
}

package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.value.FixedPoint;

/** Decodes DECIMAL from a JSON number that needs no rounding, in quotes or not, as in Spark. */
final class DecimalDecoder extends NumberDecoder {
  private final int precision;
  private final int scale;

  DecimalDecoder(Workspace work, PathTracker tracker, Decimal type) {
    super(work, tracker, true, type);
    this.precision = type.precision();
    this.scale = type.scale();
  }

  @Override
  long read() {
    FixedPoint unscaled = work.fixedPoint;
    if (!scan() || !unscaled.set(number, precision, scale)) {
      return NO_VALUE;
    }
    number.consume();
    if (!Tape.isWideDecimal(precision)) {
      return unscaled.low();
    }
    int start = in.scratch().extend(FixedPoint.BYTES);
    return Spans.inScratch(unscaled.write(in.scratch().bytes(), start), start + FixedPoint.BYTES);
  }

  /** Spark takes the empty string for a misfit. */
  @Override
  boolean skipNull() {
    if (in.peek() == '"') {
      in.noteSparkMayDiffer();
    }
    return super.skipNull();
  }
}

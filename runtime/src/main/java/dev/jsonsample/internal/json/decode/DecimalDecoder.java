package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.json.parse.FixedPoint;
import dev.jsonsample.internal.json.parse.NumberToken;
import org.apache.spark.sql.types.DecimalType;

/**
 * DECIMAL: a number that the type holds with no rounding, in quotes or not, as in Spark. A
 * <i>wide</i> decimal, of more than 18 digits, is stored as bytes and not in its slot.
 */
final class DecimalDecoder extends NumberDecoder {
  private final int precision;
  private final int scale;

  DecimalDecoder(Workspace work, Place place, DecimalType type) {
    super(work, place, true);
    this.precision = type.precision();
    this.scale = type.scale();
  }

  boolean isWide() {
    return precision > NumberToken.SAFE_DIGITS;
  }

  @Override
  long read() {
    FixedPoint unscaled = work.fixedPoint;
    if (!scan() || !unscaled.set(number, precision, scale)) {
      return NO_VALUE;
    }
    number.consume();
    return isWide() ? unscaled.appendTo(in.scratch()) : unscaled.low();
  }

  /** Spark takes the empty string for a misfit. */
  @Override
  boolean skipNull() {
    if (in.peek() == '"') {
      in.noteSparkMayDiffer();
    }
    return super.skipNull();
  }

  @Override
  long write(long staged, int holder) {
    return isWide() ? work.out.appendText(staged, holder) : staged;
  }

  /** In a struct, Spark keeps two words for a wide decimal, even a short or a null one. */
  long writeWideField(long staged, int holder) {
    RowWriter out = work.out;
    int start = out.size();
    long slot = out.appendText(staged, holder);
    while (out.size() < start + 2 * Long.BYTES) {
      out.put(out.appendWords(1), 0);
    }
    return slot;
  }

  @Override
  String expected() {
    return "DECIMAL(" + precision + "," + scale + ")";
  }
}

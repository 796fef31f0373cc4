package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.FixedPoint;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.schema.Scalar;

/**
 * TINYINT to BIGINT: a whole number in range, even if it is written as {@code 3.0} or {@code 1e2}.
 */
final class IntegerDecoder extends NumberDecoder {
  private static final int LONG_DIGITS = 19;

  private final Scalar type;
  private final int unusedBits;

  IntegerDecoder(Workspace work, PathTracker place, boolean quoted, Scalar type, int width) {
    super(work, place, quoted);
    this.type = type;
    this.unusedBits = Long.SIZE - width * Byte.SIZE;
  }

  @Override
  long read() {
    if (!scan()) {
      return NO_VALUE;
    }
    return number.isSmallInteger() ? accept(number.smallInteger()) : readAnyNumber();
  }

  private long readAnyNumber() {
    if (!number.isInteger()) {
      in.noteSparkMayDiffer();
    }
    FixedPoint whole = work.fixedPoint;
    return whole.set(number, LONG_DIGITS, 0) && whole.fitsLong() ? accept(whole.low()) : NO_VALUE;
  }

  /** The tape leaves the unused bytes of a word zero, even for a negative number. */
  private long accept(long value) {
    long leftAligned = value << unusedBits;
    if (leftAligned >> unusedBits != value) {
      return NO_VALUE;
    }
    number.consume();
    return leftAligned >>> unusedBits;
  }

  @Override
  void offerPlainValues(Key key) {
    if (type == Scalar.BIGINT) {
      key.takePlainIntegers();
    }
  }

  @Override
  String expected() {
    return type.ddl();
  }
}

package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.schema.Scalar;

/** Decodes TINYINT to BIGINT from a whole JSON number in range, even {@code 3.0} or {@code 1e2}. */
final class IntegerDecoder extends NumberDecoder {
  private final int width;
  private final int unusedBits;

  IntegerDecoder(Workspace work, PathTracker tracker, boolean quoted, Scalar type, int width) {
    super(work, tracker, quoted, type);
    this.width = width;
    this.unusedBits = Long.SIZE - width * Byte.SIZE;
  }

  @Override
  long read() {
    if (!scan()) {
      return NO_VALUE;
    }
    if (!number.isInteger()) {
      in.noteSparkMayDiffer();
    }
    if (!work.fixedPoint.setInteger(number, width)) {
      return NO_VALUE;
    }
    number.consume();
    // The tape leaves the unused bytes of a word zero, even for a negative number.
    return work.fixedPoint.low() << unusedBits >>> unusedBits;
  }

  @Override
  public Shortcut shortcut() {
    if (width == Long.BYTES) {
      return Shortcut.LONG;
    }
    return width == Integer.BYTES ? Shortcut.INT : Shortcut.NONE;
  }
}

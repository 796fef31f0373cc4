package dev.jsonsample.internal.core.csv.cell;

import static dev.jsonsample.internal.core.csv.cell.CellReader.NO_WORD;

import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.FixedPoint;
import dev.jsonsample.internal.core.value.ShortDecimal;
import dev.jsonsample.internal.core.value.StyledNumber;

/**
 * The {@link CellReader#readWord shortcut} of {@link NumberReader}. It takes a number with no
 * groups, currency or padding, and leaves out any whose fit depends on a rule of the column.
 */
final class NumberWords {
  /** So many digits after a mark may be a group in the other style. */
  private static final int GROUP_DIGITS = 3;

  private final Type type;
  private final NumberStyle style;
  private final boolean takesAmbiguous;

  /** The bits of a word that an integer type leaves unused, or -1 for another type. */
  private final int unusedBits;

  private final ShortDecimal shortNumber;
  private final StyledNumber longNumber = new StyledNumber();
  private final FixedPoint exact = new FixedPoint();

  NumberWords(Type type, int integerWidth, NumberStyle style, boolean takesAmbiguous) {
    this.type = type;
    this.style = style;
    this.takesAmbiguous = takesAmbiguous;
    unusedBits = integerWidth == 0 ? -1 : Long.SIZE - integerWidth * Byte.SIZE;
    shortNumber = new ShortDecimal(style.decimalMark());
  }

  long read(byte[] bytes, int start, int end) {
    ShortDecimal number = shortNumber;
    if (number.scan(bytes, start, end) && (takesAmbiguous || number.scale() != GROUP_DIGITS)) {
      if (type == Scalar.DOUBLE) {
        return number.doubleBits();
      }
      if (unusedBits >= 0 && number.scale() == 0) {
        return integerWord(number.unscaled(0));
      }
      if (type instanceof Decimal) {
        Decimal decimal = (Decimal) type;
        if (number.fits(decimal.precision(), decimal.scale())) {
          return number.unscaled(decimal.scale());
        }
      }
    }
    return readLong(bytes, start, end);
  }

  private long integerWord(long value) {
    long shifted = value << unusedBits;
    return shifted >> unusedBits == value ? shifted >>> unusedBits : NO_WORD;
  }

  /** For more digits, an exponent, or a FLOAT. */
  private long readLong(byte[] bytes, int start, int end) {
    StyledNumber number = longNumber;
    if (!number.scan(bytes, start, end, style) || number.isCode()) {
      return NO_WORD;
    }
    boolean mayBeAmbiguous = number.hasExponent() || number.fractionDigits() == GROUP_DIGITS;
    if (mayBeAmbiguous && (!takesAmbiguous || unusedBits >= 0)) {
      return NO_WORD;
    }
    if (unusedBits >= 0) {
      return exact.setInteger(number, Long.BYTES) ? integerWord(exact.low()) : NO_WORD;
    }
    if (type == Scalar.DOUBLE) {
      double value = number.toDouble();
      return Double.isFinite(value) ? Double.doubleToRawLongBits(value) : NO_WORD;
    }
    if (type == Scalar.FLOAT) {
      float value = number.toFloat();
      return Float.isFinite(value) ? Integer.toUnsignedLong(Float.floatToIntBits(value)) : NO_WORD;
    }
    Decimal decimal = (Decimal) type;
    boolean fits = exact.set(number, decimal.precision(), decimal.scale()) && exact.fitsLong();
    return fits ? exact.low() : NO_WORD;
  }
}

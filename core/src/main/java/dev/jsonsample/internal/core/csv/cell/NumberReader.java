package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.FixedPoint;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses CSV cells as one numeric type, in one number style, such as {@code 1.234,5}. */
public final class NumberReader implements CellReader {
  /** The bytes that each integer type has. */
  private static final Map<Type, Integer> INTEGER_WIDTHS =
      Map.of(
          Scalar.TINYINT, Byte.BYTES,
          Scalar.SMALLINT, Short.BYTES,
          Scalar.INT, Integer.BYTES,
          Scalar.BIGINT, Long.BYTES);

  private static final Map<String, Double> NON_FINITE =
      Map.of(
          "nan", Double.NaN,
          "inf", Double.POSITIVE_INFINITY,
          "+inf", Double.POSITIVE_INFINITY,
          "-inf", Double.NEGATIVE_INFINITY,
          "infinity", Double.POSITIVE_INFINITY,
          "+infinity", Double.POSITIVE_INFINITY,
          "-infinity", Double.NEGATIVE_INFINITY);

  private final Field field;
  private final Type type;
  private final NumberStyle style;
  private final int integerWidth;
  private final String currency;
  private final boolean takesAmounts;
  private final boolean takesCodes;
  private final boolean takesAmbiguous;
  private final StyledNumber number = new StyledNumber();
  private final FixedPoint exact = new FixedPoint();
  private final NumberWords words;

  NumberReader(Field field, NumberStyle style, boolean takesAmbiguous) {
    FieldRules rules = field.rules();
    this.field = field;
    this.type = field.type();
    this.style = style;
    this.integerWidth = INTEGER_WIDTHS.getOrDefault(type, 0);
    this.currency = rules.get(FieldRule.CURRENCY);
    this.takesAmounts =
        !isInferred(type) || !currency.isEmpty() || rules.get(FieldRule.PARENTHESES);
    this.takesCodes =
        !isInferred(type) || rules.get(FieldRule.ZERO_PADDED) || rules.get(FieldRule.QUOTED);
    this.takesAmbiguous = takesAmbiguous;
    this.words = new NumberWords(type, integerWidth, style, takesAmbiguous);
  }

  /**
   * Whether inference gives this type. Such a column would have been text had its sample shown
   * {@code 0042} or {@code (5)}, so it takes them only where a hint has said that they are numbers.
   */
  public static boolean isInferred(Type type) {
    return type == Scalar.BIGINT || type == Scalar.DOUBLE;
  }

  /** NaN or an infinity, in any letter case; null for other text. */
  public static @Nullable Double nonFinite(String text) {
    return text.length() > "-infinity".length()
        ? null
        : NON_FINITE.get(text.toLowerCase(Locale.ROOT));
  }

  public NumberStyle style() {
    return style;
  }

  /** Whether the cell is a number in the given style, be it in the type's range or not. */
  public boolean isNumber(String cell, NumberStyle in) {
    return StyledNumber.isNumber(numberIn(cell), in);
  }

  /**
   * A reader for a file that shows the other style. To overrule the schema on a number such as
   * {@code 1,234}, the file's delimiter must go with that style too; else the number is refused.
   */
  public NumberReader inOtherStyle(String delimiter) {
    return new NumberReader(field, style.other(), style.other().goesWith(delimiter));
  }

  @Override
  public @Nullable Object read(String cell) {
    if (number.scan(cell, style)) {
      return convert(cell);
    }
    String text = numberIn(cell);
    if (number.scan(text, style)) {
      return convert(text);
    }
    Double nonFinite = nonFinite(cell.trim());
    if (nonFinite != null && type == Scalar.FLOAT) {
      return nonFinite.floatValue();
    }
    return type == Scalar.DOUBLE ? nonFinite : null;
  }

  @Override
  public long readWord(byte[] bytes, int start, int end) {
    return words.read(bytes, start, end);
  }

  /** The cell without what may surround its number, such as the padding in {@code " 1,200 "}. */
  private String numberIn(String cell) {
    return takesAmounts ? Amounts.toNumber(cell, currency) : cell.trim();
  }

  /** The value of the text that was scanned last. A number is never rounded to fit. */
  private @Nullable Object convert(String text) {
    if ((!takesCodes && number.isCode()) || (!takesAmbiguous && StyledNumber.isAmbiguous(text))) {
      return null;
    }
    if (type == Scalar.DOUBLE) {
      double value = number.toDouble();
      return Double.isFinite(value) ? value : null;
    }
    if (integerWidth > 0) {
      return toInteger(text);
    }
    if (type == Scalar.FLOAT) {
      float value = number.toFloat();
      return Float.isFinite(value) ? value : null;
    }
    Decimal decimal = (Decimal) type;
    return exact.set(number, decimal.precision(), decimal.scale())
        ? exact.toBigDecimal(decimal.scale())
        : null;
  }

  /**
   * A spreadsheet may write an integer as {@code 12.0}. But it writes {@code 1.2E+15} for one whose
   * digits it has dropped, and {@code 1.000} is a thousand in the other style.
   */
  private @Nullable Object toInteger(String text) {
    boolean unsafe =
        !number.isInteger() && (number.hasExponent() || StyledNumber.isAmbiguous(text));
    if (unsafe || !exact.setInteger(number, integerWidth)) {
      return null;
    }
    long value = exact.low();
    if (type == Scalar.BIGINT) {
      return value;
    }
    if (type == Scalar.INT) {
      return (int) value;
    }
    if (type == Scalar.SMALLINT) {
      return (short) value;
    }
    return (byte) value;
  }

  @Override
  public String remedy(String cell) {
    String text = numberIn(cell);
    if (!StyledNumber.isNumber(text)) {
      return remedyForText(cell);
    }
    if (!number.scan(text, style) || StyledNumber.isAmbiguous(text)) {
      return "Say how numbers are written, \"1,234.5\" or \"1.234,5\": in the `format` of the"
          + " column's hint, or in the option `numberStyle`. A fraction needs the type DOUBLE.";
    }
    return !takesCodes && number.isCode()
        ? "Hint the column as STRING to keep that spelling, or as INT or DECIMAL to drop it."
        : "Hint the column with a type that holds it, such as DOUBLE, DECIMAL(38,6) or STRING.";
  }

  private String remedyForText(String cell) {
    String shown = Amounts.currencyOf(cell);
    if (!StyledNumber.isNumber(Amounts.toNumber(cell, shown))) {
      return NULL_OR_TEXT;
    }
    return currency.isEmpty()
        ? "To read such amounts, give the column a numeric hint and show one in the sample."
        : "The column's amounts are in " + currency + ". To mix currencies, hint it as STRING.";
  }

  @Override
  public String toString() {
    return type.ddl() + (style == NumberStyle.COMMA ? " (written like " + style + ")" : "");
  }
}

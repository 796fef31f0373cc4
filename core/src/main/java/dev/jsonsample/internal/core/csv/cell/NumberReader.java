package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads numbers of one type in one style. */
public final class NumberReader implements CellReader {
  private static final Set<Type> SCALARS =
      Set.of(
          Scalar.TINYINT, Scalar.SMALLINT, Scalar.INT, Scalar.BIGINT, Scalar.FLOAT, Scalar.DOUBLE);

  private final Type type;
  private final NumberStyle style;
  private final boolean takesCodes;
  private final boolean takesAmbiguous;

  NumberReader(Field field, CsvOptions options) {
    FieldRules rules = field.rules();
    NumberStyle given = options.numberStyle();
    type = field.type();
    style = given != null ? given : rules.get(FieldRule.NUMBER_STYLE);
    takesCodes =
        !isInferred(type) || rules.get(FieldRule.ZERO_PADDED) || rules.get(FieldRule.QUOTED);
    takesAmbiguous = true;
  }

  private NumberReader(NumberReader original, String delimiter) {
    type = original.type;
    style = original.style.other();
    takesCodes = original.takesCodes;
    takesAmbiguous = style.goesWith(delimiter);
  }

  public static boolean reads(Type type) {
    return type instanceof Decimal || SCALARS.contains(type);
  }

  /**
   * Whether inference gives this type. Such a column would have been text had its sample shown
   * {@code 0042}, so it drops the zeros only when a hint has said that it is a number.
   */
  public static boolean isInferred(Type type) {
    return type == Scalar.BIGINT || type == Scalar.DOUBLE;
  }

  public NumberStyle style() {
    return style;
  }

  /**
   * A reader for a file that shows the other style. To overrule the schema on a number such as
   * {@code 1,234}, the file's delimiter must speak for that style too; else the number is refused.
   */
  public NumberReader inOtherStyle(String delimiter) {
    return new NumberReader(this, delimiter);
  }

  @Override
  public @Nullable Object read(String cell) {
    String plain = style.plain(cell);
    if (plain == null) {
      return readUnusual(cell);
    }
    if ((!takesCodes && Numbers.isCode(plain))
        || (!takesAmbiguous && NumberStyle.isAmbiguous(cell))) {
      return null;
    }
    if (type == Scalar.DOUBLE) {
      return Numbers.toDouble(plain);
    }
    if (type == Scalar.FLOAT) {
      return Numbers.toFloat(plain);
    }
    if (type instanceof Decimal) {
      return Numbers.toDecimal(plain, (Decimal) type);
    }
    // 1.000 is whole in both styles, but a thousand times as much in the other.
    boolean doubtful = plain.indexOf('.') >= 0 && NumberStyle.isAmbiguous(cell);
    Long whole = doubtful ? null : Numbers.toLong(plain);
    return whole == null ? null : narrow(whole);
  }

  /** Takes the padding that quotes keep in an accountant's {@code " 1,200 "}, and NaN. */
  private @Nullable Object readUnusual(String cell) {
    String trimmed = cell.trim();
    if (trimmed.length() < cell.length()) {
      return read(trimmed);
    }
    Double nonFinite = Numbers.nonFinite(cell);
    if (nonFinite != null && type == Scalar.FLOAT) {
      return nonFinite.floatValue();
    }
    return type == Scalar.DOUBLE ? nonFinite : null;
  }

  private @Nullable Object narrow(long value) {
    if (type == Scalar.BIGINT) {
      return value;
    }
    if (type == Scalar.INT) {
      return value == (int) value ? Integer.valueOf((int) value) : null;
    }
    if (type == Scalar.SMALLINT) {
      return value == (short) value ? Short.valueOf((short) value) : null;
    }
    return value == (byte) value ? Byte.valueOf((byte) value) : null;
  }

  @Override
  public String remedy(String cell) {
    String text = cell.trim();
    String plain = style.plain(text);
    if (!NumberStyle.isNumber(text)) {
      return NULL_OR_TEXT;
    }
    if (plain == null || NumberStyle.isAmbiguous(text)) {
      return "Say how numbers are written, \"1,234.5\" or \"1.234,5\": in the `format` of the"
          + " column's hint, or in the option `numberStyle`. A fraction needs the type DOUBLE.";
    }
    return !takesCodes && Numbers.isCode(plain)
        ? "Hint the column as STRING to keep that spelling, or as INT or DECIMAL to drop it."
        : "Hint the column with a type that holds it, such as DOUBLE, DECIMAL(38,6) or STRING.";
  }

  @Override
  public String toString() {
    return type.ddl() + (style == NumberStyle.COMMA ? " (written like " + style + ")" : "");
  }
}

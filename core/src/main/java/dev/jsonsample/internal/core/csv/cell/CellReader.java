package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import org.jspecify.annotations.Nullable;

/** Parses CSV cells as their column's type. {@code toString} describes a cell that fits. */
public interface CellReader {
  /** The remedy for a cell that looks nothing like its column's type. */
  String NULL_OR_TEXT =
      "If it stands for null, list it in `nullValues`; else correct it, or hint the column as"
          + " STRING.";

  /** From {@link #readWord}: only {@link #read} can tell. A value may have these bits too. */
  long NO_WORD = TemporalFormat.MISFIT;

  /**
   * The value of a cell that is not null, or null if it does not fit. It is the type's boxed
   * primitive, String, BigDecimal or byte[]; a DATE is an Integer of days since 1970, and a time a
   * Long of microseconds.
   */
  @Nullable Object read(String cell);

  /**
   * A shortcut for the usual spellings, which allocates nothing: the {@link #wordOf word} of what
   * {@link #read} gives for this UTF-8, or {@link #NO_WORD}. A DECIMAL is its unscaled value. The
   * range is not empty, and is followed by padding that may be read.
   */
  default long readWord(byte[] bytes, int start, int end) {
    return NO_WORD;
  }

  /** The bits of a boxed primitive, as in Spark's rows: those that its type lacks are zero. */
  static long wordOf(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? 1 : 0;
    } else if (value instanceof Double) {
      return Double.doubleToLongBits((Double) value);
    } else if (value instanceof Float) {
      return Integer.toUnsignedLong(Float.floatToIntBits((Float) value));
    } else if (value instanceof Integer) {
      return Integer.toUnsignedLong((Integer) value);
    } else if (value instanceof Short) {
      return Short.toUnsignedLong((Short) value);
    }
    return value instanceof Byte ? Byte.toUnsignedLong((Byte) value) : (Long) value;
  }

  /** What to do about a cell that does not fit. */
  default String remedy(String cell) {
    return NULL_OR_TEXT;
  }

  /**
   * The reader for a field of a supported type.
   *
   * @throws IllegalArgumentException if its format or number style is not valid
   */
  static CellReader of(Field field, CsvOptions options) {
    Type type = field.type();
    if (type.isNumeric()) {
      NumberStyle given = options.numberStyle();
      NumberStyle style = given != null ? given : field.rules().get(FieldRule.NUMBER_STYLE);
      return new NumberReader(field, style, /* takesAmbiguous= */ true);
    }
    return type.isTemporal()
        ? new TemporalReader((Scalar) type, field.rules(), options)
        : PlainReader.valueOf(type.ddl());
  }
}

package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import org.jspecify.annotations.Nullable;

/** Parses CSV cells as their column's type. {@code toString} describes a cell that fits. */
public interface CellReader {
  /** The remedy for a cell that looks nothing like its column's type. */
  String NULL_OR_TEXT =
      "If it stands for null, list it in `nullValues`; else correct it, or hint the column as"
          + " STRING.";

  /**
   * The value of a cell that is not null, or null if it does not fit. It is the type's boxed
   * primitive, String, BigDecimal or byte[]; a DATE is an Integer of days since 1970, and a time a
   * Long of microseconds.
   */
  @Nullable Object read(String cell);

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

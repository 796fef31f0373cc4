package dev.jsonsample.internal.typed.bind;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** Reads stored text as a number. A cast would give null for other text, or cut off a fraction. */
final class NumberParser implements UDF1<@Nullable String, @Nullable Object> {
  private static final long serialVersionUID = 1;

  /** The bounds keep hostile digits and exponents from making a huge BigDecimal. */
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,1000}(\\.\\d{1,1000})?([eE][+-]?\\d{1,3})?");

  private final String path;

  @SuppressWarnings("serial") // Each of Spark's numeric types is Serializable.
  private final DataType type;

  NumberParser(String path, DataType type) {
    this.path = path;
    this.type = type;
  }

  @Override
  public @Nullable Object call(@Nullable String text) {
    if (text == null) {
      return null;
    }
    Number number = NUMBER.matcher(text).matches() ? parse(text) : null;
    if (number == null) {
      throw Misfits.ofText(path, type.sql(), text);
    }
    return number;
  }

  private @Nullable Number parse(String text) {
    try {
      switch (type.typeName()) {
        case "byte":
          return Byte.valueOf(text);
        case "short":
          return Short.valueOf(text);
        case "integer":
          return Integer.valueOf(text);
        case "long":
          return Long.valueOf(text);
        case "float":
          return Float.valueOf(text);
        case "double":
          return Double.valueOf(text);
        default:
          DecimalType decimal = (DecimalType) type;
          BigDecimal value = new BigDecimal(text).setScale(decimal.scale(), RoundingMode.HALF_UP);
          return value.precision() <= decimal.precision() ? value : null;
      }
    } catch (NumberFormatException fractionOrOutOfRange) {
      return null;
    }
  }
}

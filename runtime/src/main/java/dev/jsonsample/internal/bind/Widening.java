package dev.jsonsample.internal.bind;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;

/**
 * The Spark casts that lose nothing, such as INT to BIGINT. Spark's own up-casts are too generous
 * for that: they take BIGINT to FLOAT, a timestamp to a number, and anything to text.
 */
final class Widening {
  private static final List<List<DataType>> LADDERS =
      List.of(
          List.of(DataTypes.FloatType, DataTypes.DoubleType),
          List.of(DataTypes.DateType, DataTypes.TimestampNTZType, DataTypes.TimestampType));

  /** Any number of this many significant digits comes back unchanged from each type. */
  private static final Map<DataType, Integer> FLOATING_DIGITS =
      Map.of(DataTypes.FloatType, 6, DataTypes.DoubleType, 15);

  private Widening() {}

  static boolean isSafe(DataType from, DataType to) {
    if (from.equals(to)
        || from instanceof NullType
        || (from instanceof StringType && to instanceof StringType)) {
      return true; // Text types differ only by collation.
    }
    for (List<DataType> ladder : LADDERS) {
      if (ladder.contains(from) && ladder.contains(to)) {
        return ladder.indexOf(from) <= ladder.indexOf(to);
      }
    }
    return from instanceof IntegralType
        ? holds(to, DataTypes.createDecimalType(mostDigits(from), 0))
        : from instanceof DecimalType && holds(to, (DecimalType) from);
  }

  private static boolean holds(DataType type, DecimalType digits) {
    if (type instanceof DecimalType) {
      DecimalType decimal = (DecimalType) type;
      return digits.scale() <= decimal.scale()
          && digits.precision() - digits.scale() <= decimal.precision() - decimal.scale();
    }
    return digits.precision() <= FLOATING_DIGITS.getOrDefault(type, 0)
        || (digits.scale() == 0
            && type instanceof IntegralType
            && digits.precision() < mostDigits(type));
  }

  /** The digits of an integer type's largest value. */
  private static int mostDigits(DataType integer) {
    return Long.toString(Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * integer.defaultSize()))
        .length();
  }
}

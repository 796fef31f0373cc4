package dev.jsonsample.internal.bind;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/**
 * The Spark casts that lose nothing, such as INT to BIGINT. Spark's own up-casts are too generous
 * for that: they take BIGINT to FLOAT, a timestamp to a number, and anything to text.
 */
final class Widening {
  private static final List<List<DataType>> LADDERS =
      List.of(
          List.of(
              DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType),
          List.of(DataTypes.FloatType, DataTypes.DoubleType),
          List.of(DataTypes.DateType, DataTypes.TimestampNTZType, DataTypes.TimestampType));

  /** The most digits that a value of each integer type has. */
  private static final Map<DataType, Integer> INTEGER_DIGITS =
      Map.of(
          DataTypes.ByteType,
          3,
          DataTypes.ShortType,
          5,
          DataTypes.IntegerType,
          10,
          DataTypes.LongType,
          19);

  /** Any number of this many significant digits comes back unchanged from each type. */
  private static final Map<DataType, Integer> FLOATING_DIGITS =
      Map.of(DataTypes.FloatType, 6, DataTypes.DoubleType, 15);

  private Widening() {}

  static boolean isSafe(DataType from, DataType to) {
    if (from instanceof NullType || (from instanceof StringType && to instanceof StringType)) {
      return true; // Text types differ only by collation.
    }
    for (List<DataType> ladder : LADDERS) {
      if (ladder.contains(from) && ladder.contains(to)) {
        return ladder.indexOf(from) <= ladder.indexOf(to);
      }
    }
    DecimalType digits = digitsOf(from);
    return digits != null && holds(to, digits);
  }

  private static boolean holds(DataType type, DecimalType digits) {
    if (type instanceof DecimalType) {
      DecimalType decimal = (DecimalType) type;
      return digits.scale() <= decimal.scale()
          && digits.precision() - digits.scale() <= decimal.precision() - decimal.scale();
    }
    return digits.precision() <= FLOATING_DIGITS.getOrDefault(type, 0)
        || (digits.scale() == 0 && digits.precision() < INTEGER_DIGITS.getOrDefault(type, 0));
  }

  private static @Nullable DecimalType digitsOf(DataType type) {
    Integer digits = INTEGER_DIGITS.get(type);
    if (digits != null) {
      return DataTypes.createDecimalType(digits, 0);
    }
    return type instanceof DecimalType ? (DecimalType) type : null;
  }
}

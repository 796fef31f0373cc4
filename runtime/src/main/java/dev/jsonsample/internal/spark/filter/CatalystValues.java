package dev.jsonsample.internal.spark.filter;

import static java.util.Map.entry;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.Spans;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Converts a scalar on the {@link Tape} to the object that Spark's expressions work on. */
final class CatalystValues {
  /** Converts the words of one type. Text is not copied, so it lives as long as its record. */
  interface Converter {
    Object convert(Tape tape, long word);
  }

  private static final Map<DataType, Converter> FIXED_WIDTH =
      Map.ofEntries(
          entry(DataTypes.BooleanType, (tape, word) -> word != 0),
          entry(DataTypes.ByteType, (tape, word) -> (byte) word),
          entry(DataTypes.ShortType, (tape, word) -> (short) word),
          entry(DataTypes.IntegerType, (tape, word) -> (int) word),
          entry(DataTypes.LongType, (tape, word) -> word),
          entry(DataTypes.FloatType, (tape, word) -> Float.intBitsToFloat((int) word)),
          entry(DataTypes.DoubleType, (tape, word) -> Double.longBitsToDouble(word)),
          entry(DataTypes.DateType, (tape, word) -> (int) word),
          entry(DataTypes.TimestampType, (tape, word) -> word),
          entry(DataTypes.TimestampNTZType, (tape, word) -> word));

  private CatalystValues() {}

  /** Null for a type that would have to be copied, such as an array. */
  static @Nullable Converter converterTo(DataType type) {
    if (type instanceof StringType) {
      return (tape, span) ->
          UTF8String.fromBytes(tape.bytesOf(span), Spans.start(span), Spans.length(span));
    }
    return type instanceof DecimalType ? toDecimal((DecimalType) type) : FIXED_WIDTH.get(type);
  }

  private static Converter toDecimal(DecimalType type) {
    if (!Tape.isWideDecimal(type.precision())) {
      return (tape, unscaled) -> Decimal.createUnsafe(unscaled, type.precision(), type.scale());
    }
    return (tape, span) -> {
      BigInteger unscaled =
          new BigInteger(tape.bytesOf(span), Spans.start(span), Spans.length(span));
      return Decimal.apply(new BigDecimal(unscaled, type.scale()), type.precision(), type.scale());
    };
  }
}

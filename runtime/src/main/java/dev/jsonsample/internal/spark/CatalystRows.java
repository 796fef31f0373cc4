package dev.jsonsample.internal.spark;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.Function1;

/**
 * Makes Spark's rows from flat arrays of values, on one thread. A value is as Spark holds it inside
 * a query, except that text is a {@link ByteBuffer} of UTF-8 and a decimal a {@link BigDecimal}.
 */
public final class CatalystRows {
  private CatalystRows() {}

  /** Makes the rows of a scan. Each is valid until the next is made. */
  public static Function<@Nullable Object[], UnsafeRow> unsafe(StructType schema) {
    InternalRow row = new GenericInternalRow(schema.size());
    UnsafeProjection toUnsafe = UnsafeProjection.create(schema);
    return values -> toUnsafe.apply(fill(row, values));
  }

  /** Makes the rows that a function over a Dataset returns, under {@link #encoder}. */
  public static Function<@Nullable Object[], Row> external(StructType schema) {
    InternalRow row = new GenericInternalRow(schema.size());
    Function1<Object, Object> toExternal = CatalystTypeConverters.createToScalaConverter(schema);
    return values -> (Row) toExternal.apply(fill(row, values));
  }

  /** It is lenient, to take dates and times in the classes of either of Spark's two APIs. */
  public static Encoder<Row> encoder(StructType schema) {
    return ExpressionEncoder.apply(schema, true);
  }

  private static InternalRow fill(InternalRow row, @Nullable Object[] values) {
    for (int i = 0; i < values.length; i++) {
      row.update(i, toCatalyst(values[i]));
    }
    return row;
  }

  private static @Nullable Object toCatalyst(@Nullable Object value) {
    if (value instanceof ByteBuffer) {
      ByteBuffer text = (ByteBuffer) value;
      return UTF8String.fromBytes(
          text.array(), text.arrayOffset() + text.position(), text.remaining());
    }
    return value instanceof BigDecimal ? Decimal.apply((BigDecimal) value) : value;
  }
}

package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.schema.Scalar;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.types.DataType;

/**
 * Gets a VARIANT from a row or an array. Spark 3.5 lacks the type and its getter, so this is a
 * class of its own, which loads only when there is such a value.
 */
public final class VariantColumns {
  private static final DataType TYPE = SparkTypes.columnTypeOf(Scalar.VARIANT);

  private VariantColumns() {}

  /** Spark's {@code VariantVal}. */
  public static Object get(SpecializedGetters values, int ordinal) {
    return values.get(ordinal, TYPE);
  }
}

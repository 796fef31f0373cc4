package dev.jsonsample.internal.spark.write;

import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.spark.SparkTypes;
import java.lang.reflect.Method;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.types.DataType;

/** Takes the bytes of a variant from a row. Its class is found by name, as Spark 3.5 lacks it. */
final class VariantAccess {
  private static final DataType TYPE = SparkTypes.columnTypeOf(Scalar.VARIANT);
  private static final Method VALUE = getter("getValue");
  private static final Method METADATA = getter("getMetadata");

  private VariantAccess() {}

  static byte[] valueOf(SpecializedGetters row, int ordinal) {
    return call(VALUE, row.get(ordinal, TYPE));
  }

  static byte[] metadataOf(SpecializedGetters row, int ordinal) {
    return call(METADATA, row.get(ordinal, TYPE));
  }

  private static Method getter(String name) {
    try {
      return Class.forName("org.apache.spark.unsafe.types.VariantVal").getMethod(name);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  private static byte[] call(Method getter, Object variant) {
    try {
      return (byte[]) getter.invoke(variant);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(getter.getName(), e);
    }
  }
}

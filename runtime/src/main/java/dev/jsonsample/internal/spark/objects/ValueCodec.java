package dev.jsonsample.internal.spark.objects;

import java.io.Serializable;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.jspecify.annotations.Nullable;

/**
 * Converts the values of one type between Spark's internal form and the Java type that generated
 * classes have. Callers deal with null. It is thread-safe, and public for generated code.
 */
public interface ValueCodec extends Serializable {
  /** The Java value of a row's field or an array's element. It shares no buffer with the input. */
  Object read(SpecializedGetters input, int ordinal);

  /** Spark's form of a Java value. It is null only for a decimal that its type cannot hold. */
  @Nullable Object write(Object value);
}

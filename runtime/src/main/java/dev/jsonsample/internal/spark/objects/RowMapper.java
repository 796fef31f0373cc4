package dev.jsonsample.internal.spark.objects;

import org.apache.spark.sql.catalyst.InternalRow;
import org.jspecify.annotations.Nullable;

/**
 * Calls the constructor and the accessors of one generated class. {@link RowMapperSource} writes
 * the implementation. Both methods take the codec of each field.
 */
public interface RowMapper {
  /** A new object with the row's values. */
  Object toObject(InternalRow row, ValueCodec[] codecs);

  /** The object's values, in Spark's form. */
  @Nullable Object[] toFields(Object object, ValueCodec[] codecs);
}

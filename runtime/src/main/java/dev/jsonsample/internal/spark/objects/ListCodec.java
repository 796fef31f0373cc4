package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.spark.CallTarget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.jspecify.annotations.Nullable;

/** The codec of an ARRAY, as an {@code ArrayList}. */
final class ListCodec extends CallTarget implements ValueCodec {
  private static final long serialVersionUID = 1;

  private final ValueCodec element;

  ListCodec(ValueCodec element) {
    super(element, "List<" + element + ">");
    this.element = element;
  }

  @Override
  public Object read(SpecializedGetters input, int ordinal) {
    ArrayData array = input.getArray(ordinal);
    int size = array.numElements();
    List<@Nullable Object> list = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      list.add(array.isNullAt(i) ? null : element.read(array, i));
    }
    return list;
  }

  @Override
  public Object write(Object list) {
    return arrayOf((List<?>) list, element);
  }

  static ArrayData arrayOf(Collection<?> values, ValueCodec codec) {
    @Nullable Object[] elements = new Object[values.size()];
    int i = 0;
    for (Object value : values) {
      elements[i++] = value == null ? null : codec.write(value);
    }
    return new GenericArrayData(elements);
  }
}

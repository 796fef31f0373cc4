package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.spark.CallTarget;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.errors.QueryExecutionErrors;
import org.jspecify.annotations.Nullable;

/** The codec of a MAP, as a read-only {@code Map} that keeps the order of its keys. */
final class MapCodec extends CallTarget implements ValueCodec {
  private static final long serialVersionUID = 1;

  private final ValueCodec value;

  MapCodec(ValueCodec value) {
    super(value, "Map<" + value + ">");
    this.value = value;
  }

  @Override
  public Object read(SpecializedGetters input, int ordinal) {
    MapData data = input.getMap(ordinal);
    ArrayData keys = data.keyArray();
    ArrayData values = data.valueArray();
    Map<Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.numElements(); i++) {
      map.put(ScalarCodec.STRING.read(keys, i), values.isNullAt(i) ? null : value.read(values, i));
    }
    return Collections.unmodifiableMap(map);
  }

  @Override
  public Object write(Object object) {
    Map<?, ?> map = (Map<?, ?>) object;
    ArrayData keys = ListCodec.arrayOf(map.keySet(), ScalarCodec.STRING);
    for (int i = 0; i < keys.numElements(); i++) {
      if (keys.isNullAt(i)) {
        throw QueryExecutionErrors.nullAsMapKeyNotAllowedError();
      }
    }
    return new ArrayBasedMapData(keys, ListCodec.arrayOf(map.values(), value));
  }
}

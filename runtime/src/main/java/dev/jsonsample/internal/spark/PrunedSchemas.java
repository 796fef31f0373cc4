package dev.jsonsample.internal.spark;

import java.util.Arrays;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Spark drops metadata when it prunes a schema, and with it the reading rules. */
public final class PrunedSchemas {
  private PrunedSchemas() {}

  /** The pruned schema, with each field's metadata taken from the full one. */
  public static StructType withRulesOf(StructType full, StructType pruned) {
    return new StructType(
        Arrays.stream(pruned.fields())
            .map(field -> withRulesOf(full.apply(field.name()), field))
            .toArray(StructField[]::new));
  }

  private static StructField withRulesOf(StructField full, StructField pruned) {
    DataType type = withRulesOf(full.dataType(), pruned.dataType());
    return new StructField(full.name(), type, true, full.metadata());
  }

  private static DataType withRulesOf(DataType full, DataType pruned) {
    if (pruned instanceof StructType) {
      return withRulesOf((StructType) full, (StructType) pruned);
    }
    if (pruned instanceof ArrayType) {
      DataType element = ((ArrayType) pruned).elementType();
      return new ArrayType(withRulesOf(((ArrayType) full).elementType(), element), true);
    }
    if (pruned instanceof MapType) {
      MapType map = (MapType) pruned;
      DataType value = withRulesOf(((MapType) full).valueType(), map.valueType());
      return new MapType(map.keyType(), value, true);
    }
    return pruned;
  }
}

package dev.jsonsample.internal.spark;

import java.util.Arrays;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Restores what Spark strips from a file read's schema: NOT NULL always, and the field metadata
 * that holds our rules when it prunes nested fields.
 */
public final class PrunedSchemas {
  private PrunedSchemas() {}

  /** The schema with the rule {@code required} on each NOT NULL field that has no default. */
  public static StructType notNullAsRequired(StructType schema) {
    return new StructType(
        Arrays.stream(schema.fields())
            .map(PrunedSchemas::notNullAsRequired)
            .toArray(StructField[]::new));
  }

  private static StructField notNullAsRequired(StructField field) {
    boolean optional = field.nullable() || SparkTypes.hasDefault(field);
    Metadata metadata = optional ? field.metadata() : SparkTypes.asRequired(field.metadata());
    return new StructField(
        field.name(), notNullAsRequired(field.dataType()), field.nullable(), metadata);
  }

  private static DataType notNullAsRequired(DataType type) {
    if (type instanceof ArrayType) {
      ArrayType array = (ArrayType) type;
      return new ArrayType(notNullAsRequired(array.elementType()), array.containsNull());
    }
    if (type instanceof MapType) {
      MapType map = (MapType) type;
      return new MapType(
          map.keyType(), notNullAsRequired(map.valueType()), map.valueContainsNull());
    }
    return type instanceof StructType ? notNullAsRequired((StructType) type) : type;
  }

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

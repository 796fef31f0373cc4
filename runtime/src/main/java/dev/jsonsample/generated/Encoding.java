package dev.jsonsample.generated;

import dev.jsonsample.internal.compat.EncoderParts;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * How a shape's values lie in a Dataset. There every field is nullable, a required one too: Spark's
 * file sources make it so, and a permissive read gives nulls that must still become objects.
 */
final class Encoding {
  private Encoding() {}

  /** Unlike {@code Encoders.bean}, it names each column apart from its getter and setter. */
  static <T> Encoder<T> encoderOf(Shape shape) {
    return EncoderParts.finish(partsOf(shape));
  }

  /** The shape's type with the names of columns in place of keys. */
  static DataType columnTypeOf(Shape shape) {
    DataType type = shape.type();
    if (type instanceof ArrayType) {
      return DataTypes.createArrayType(columnTypeOf(shape.element()));
    }
    if (type instanceof MapType) {
      return DataTypes.createMapType(DataTypes.StringType, columnTypeOf(shape.element()));
    }
    if (type instanceof StructType) {
      return new StructType(
          shape.properties().stream().map(Encoding::columnOf).toArray(StructField[]::new));
    }
    return type;
  }

  private static StructField columnOf(Property property) {
    return new StructField(
        property.columnName(), columnTypeOf(property.shape()), true, property.columnMetadata());
  }

  private static AgnosticEncoder<?> partsOf(Shape shape) {
    DataType type = shape.type();
    if (type instanceof ArrayType) {
      return EncoderParts.list(partsOf(shape.element()));
    }
    if (type instanceof MapType) {
      return EncoderParts.map(partsOf(shape.element()));
    }
    if (!(type instanceof StructType)) {
      return EncoderParts.scalar(type);
    }
    List<EncoderField> fields = new ArrayList<>();
    for (Property property : shape.properties()) {
      fields.add(
          EncoderParts.field(
              property.columnName(),
              partsOf(property.shape()),
              property.columnMetadata(),
              property.accessor("get"),
              property.accessor("set")));
    }
    return EncoderParts.bean(shape.pojo(), fields);
  }
}

package dev.jsonsample.generated;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.EncoderParts;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;

/** Builds the encoder of a shape, whose columns are those of {@link SparkTypes#columnsOf}. */
final class Encoding {
  private Encoding() {}

  /** Unlike {@code Encoders.bean}, it names each column apart from its getter and setter. */
  static <T> Encoder<T> encoderOf(Shape shape) {
    return EncoderParts.finish(partsOf(shape));
  }

  private static AgnosticEncoder<?> partsOf(Shape shape) {
    return shape
        .type()
        .accept(
            new Type.Visitor<AgnosticEncoder<?>>() {
              @Override
              public AgnosticEncoder<?> scalar(Scalar scalar) {
                return EncoderParts.scalar(SparkTypes.columnTypeOf(scalar));
              }

              @Override
              public AgnosticEncoder<?> decimal(Decimal decimal) {
                return EncoderParts.scalar(SparkTypes.columnTypeOf(decimal));
              }

              @Override
              public AgnosticEncoder<?> array(ArrayOf array) {
                return EncoderParts.list(partsOf(shape.element()));
              }

              @Override
              public AgnosticEncoder<?> map(MapOf map) {
                return EncoderParts.map(partsOf(shape.element()));
              }

              @Override
              public AgnosticEncoder<?> struct(Struct struct) {
                return beanOf(shape);
              }
            });
  }

  private static AgnosticEncoder<?> beanOf(Shape shape) {
    List<EncoderField> fields = new ArrayList<>();
    for (Property property : shape.properties()) {
      fields.add(
          EncoderParts.field(
              property.field().column(),
              partsOf(property.shape()),
              SparkTypes.columnMetadataOf(property.field()),
              property.accessor("get"),
              property.accessor("set")));
    }
    return EncoderParts.bean(shape.pojo(), fields);
  }
}

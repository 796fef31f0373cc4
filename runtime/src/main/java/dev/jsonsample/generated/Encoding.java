package dev.jsonsample.generated;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.EncoderParts;
import dev.jsonsample.internal.spark.SparkTypes;
import org.apache.spark.sql.Encoder;

/** Builds the encoder of a shape, whose columns are those of {@link SparkTypes#columnsOf}. */
final class Encoding {
  private Encoding() {}

  /** Unlike {@code Encoders.bean}, it names each column apart from its getter and setter. */
  static <T> Encoder<T> encoderOf(Shape shape) {
    return partsOf(shape).toEncoder();
  }

  private static EncoderParts partsOf(Shape shape) {
    return shape
        .type()
        .accept(
            new Type.Visitor<EncoderParts>() {
              @Override
              public EncoderParts scalar(Scalar scalar) {
                return EncoderParts.scalar(SparkTypes.columnTypeOf(scalar));
              }

              @Override
              public EncoderParts decimal(Decimal decimal) {
                return EncoderParts.scalar(SparkTypes.columnTypeOf(decimal));
              }

              @Override
              public EncoderParts array(ArrayOf array) {
                return EncoderParts.list(partsOf(shape.element()));
              }

              @Override
              public EncoderParts map(MapOf map) {
                return EncoderParts.map(partsOf(shape.element()));
              }

              @Override
              public EncoderParts struct(Struct struct) {
                return beanOf(shape);
              }
            });
  }

  private static EncoderParts beanOf(Shape shape) {
    EncoderParts.Bean bean = new EncoderParts.Bean();
    for (Property property : shape.properties()) {
      bean.add(
          property.field().column(),
          partsOf(property.shape()),
          SparkTypes.columnMetadataOf(property.field()),
          property.accessor("get"),
          property.accessor("set"));
    }
    return bean.of(shape.pojo());
  }
}

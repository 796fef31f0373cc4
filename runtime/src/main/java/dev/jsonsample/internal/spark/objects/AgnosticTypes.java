package dev.jsonsample.internal.spark.objects;

import static java.util.Map.entry;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import scala.Option;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * Describes our types in Spark's {@code AgnosticEncoders}. They hold no expression, so a Spark
 * Connect client has them too. Those of a struct take an encoder for each field.
 */
final class AgnosticTypes {
  private static final Map<DataType, AgnosticEncoder<?>> SCALARS =
      Map.ofEntries(
          entry(DataTypes.BooleanType, AgnosticEncoders.BoxedBooleanEncoder$.MODULE$),
          entry(DataTypes.ByteType, AgnosticEncoders.BoxedByteEncoder$.MODULE$),
          entry(DataTypes.ShortType, AgnosticEncoders.BoxedShortEncoder$.MODULE$),
          entry(DataTypes.IntegerType, AgnosticEncoders.BoxedIntEncoder$.MODULE$),
          entry(DataTypes.LongType, AgnosticEncoders.BoxedLongEncoder$.MODULE$),
          entry(DataTypes.FloatType, AgnosticEncoders.BoxedFloatEncoder$.MODULE$),
          entry(DataTypes.DoubleType, AgnosticEncoders.BoxedDoubleEncoder$.MODULE$),
          entry(DataTypes.StringType, AgnosticEncoders.StringEncoder$.MODULE$),
          entry(DataTypes.BinaryType, AgnosticEncoders.BinaryEncoder$.MODULE$),
          entry(DataTypes.DateType, new AgnosticEncoders.LocalDateEncoder(false)),
          entry(DataTypes.TimestampType, new AgnosticEncoders.InstantEncoder(false)),
          entry(DataTypes.TimestampNTZType, AgnosticEncoders.LocalDateTimeEncoder$.MODULE$));

  private AgnosticTypes() {}

  static AgnosticEncoder<?> scalar(Type scalar) {
    DataType type = SparkTypes.columnTypeOf(scalar);
    if (type instanceof DecimalType) {
      return new AgnosticEncoders.JavaDecimalEncoder((DecimalType) type, false);
    }
    // Spark 3.5, which this is compiled against, lacks the encoder of a variant.
    return scalar == Scalar.VARIANT
        ? (AgnosticEncoder<?>)
            SparkInternals.singleton(AgnosticEncoders.class.getName() + "$VariantEncoder")
        : Objects.requireNonNull(SCALARS.get(type));
  }

  static AgnosticEncoder<?> list(AgnosticEncoder<?> element) {
    return new AgnosticEncoders.IterableEncoder<>(tagOf(List.class), element, true, false);
  }

  static AgnosticEncoder<?> map(AgnosticEncoder<?> value) {
    AgnosticEncoder<?> key = AgnosticEncoders.StringEncoder$.MODULE$;
    return new AgnosticEncoders.MapEncoder<>(tagOf(Map.class), key, value, true);
  }

  /** A struct that is written by its getters, and read by its setters. */
  static AgnosticEncoder<?> bean(
      GeneratedClass target, List<Field> fields, List<AgnosticEncoder<?>> values) {
    return SparkInternals.construct(
        AgnosticEncoders.JavaBeanEncoder.class,
        tagOf(target.type),
        fieldsOf(target, fields, values));
  }

  /** A struct that is read by its constructor. */
  static AgnosticEncoder<?> product(
      GeneratedClass target, List<Field> fields, List<AgnosticEncoder<?>> values) {
    return SparkInternals.construct(
        AgnosticEncoders.ProductEncoder.class,
        tagOf(target.type),
        fieldsOf(target, fields, values),
        Option.empty());
  }

  /** A struct as a {@code Row}. */
  static AgnosticEncoder<?> row(
      GeneratedClass target, List<Field> fields, List<AgnosticEncoder<?>> values) {
    return SparkInternals.construct(
        AgnosticEncoders.RowEncoder.class, fieldsOf(target, fields, values));
  }

  static ClassTag<Object> tagOf(Class<?> type) {
    return ClassTag$.MODULE$.apply(type);
  }

  private static scala.collection.immutable.List<EncoderField> fieldsOf(
      GeneratedClass target, List<Field> fields, List<AgnosticEncoder<?>> values) {
    List<EncoderField> all = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      all.add(
          new EncoderField(
              fields.get(i).column(),
              values.get(i),
              /* nullable */ true,
              SparkTypes.columnMetadataOf(fields.get(i)),
              Option.apply(target.getter(i)),
              Option.apply(target.setter(i))));
    }
    return Scala.list(all);
  }
}

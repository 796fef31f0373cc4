package dev.jsonsample.internal.spark;

import static java.util.Map.entry;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/** Builds the Spark encoder of one type from {@code AgnosticEncoders}, which are no stable API. */
public final class EncoderParts {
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

  private final AgnosticEncoder<?> parts;

  private EncoderParts(AgnosticEncoder<?> parts) {
    this.parts = parts;
  }

  public static EncoderParts scalar(Type scalar) {
    DataType type = SparkTypes.columnTypeOf(scalar);
    if (scalar == Scalar.VARIANT) {
      // Spark 3.5, which this is compiled against, lacks the class.
      String name = AgnosticEncoders.class.getName() + "$VariantEncoder";
      return new EncoderParts((AgnosticEncoder<?>) SparkInternals.singleton(name));
    }
    return new EncoderParts(
        type instanceof DecimalType
            ? new AgnosticEncoders.JavaDecimalEncoder((DecimalType) type, false)
            : Objects.requireNonNull(SCALARS.get(type)));
  }

  /** The encoder of an array or a map whose elements have this one. */
  public EncoderParts inside(Type container) {
    AgnosticEncoder<?> key = AgnosticEncoders.StringEncoder$.MODULE$;
    return new EncoderParts(
        container instanceof MapOf
            ? new AgnosticEncoders.MapEncoder<>(tagOf(Map.class), key, parts, true)
            : new AgnosticEncoders.IterableEncoder<>(tagOf(List.class), parts, true, false));
  }

  /** Collects the properties of a POJO. */
  public static final class Bean {
    private final List<EncoderField> fields = new ArrayList<>();

    /** Adds a field, with the getter and setter of the JavaBeans convention. */
    public void add(Field field, String property, EncoderParts value) {
      String capitalized = Character.toUpperCase(property.charAt(0)) + property.substring(1);
      Option<String> getter = Option.apply("get" + capitalized);
      Option<String> setter = Option.apply("set" + capitalized);
      Metadata metadata = SparkTypes.columnMetadataOf(field);
      fields.add(new EncoderField(field.column(), value.parts, true, metadata, getter, setter));
    }

    public EncoderParts of(Class<?> pojo) {
      return new EncoderParts(
          SparkInternals.construct(
              AgnosticEncoders.JavaBeanEncoder.class, tagOf(pojo), Scala.list(fields)));
    }
  }

  /** The encoder in the form that a Dataset takes. The caller vouches for {@code T}. */
  @SuppressWarnings("unchecked")
  public <T> Encoder<T> toEncoder() {
    AgnosticEncoder<T> encoder = (AgnosticEncoder<T>) parts;
    return SparkVersion.isSpark3() ? forSpark3(encoder) : encoder;
  }

  /** Spark 3 takes only an {@code ExpressionEncoder}, whose own schema loses all metadata. */
  private static <T> Encoder<T> forSpark3(AgnosticEncoder<T> parts) {
    ExpressionEncoder<T> plain = ExpressionEncoder.apply(parts);
    if (!(parts.dataType() instanceof StructType)) {
      return plain;
    }
    // The superclass's constructor calls schema(). Only a captured variable is set by then.
    StructType schema = parts.schema();
    return new ExpressionEncoder<>(plain.objSerializer(), plain.objDeserializer(), plain.clsTag()) {
      private static final long serialVersionUID = 1;

      @Override
      public StructType schema() {
        return schema;
      }
    };
  }

  private static ClassTag<Object> tagOf(Class<?> type) {
    return ClassTag$.MODULE$.apply(type);
  }
}

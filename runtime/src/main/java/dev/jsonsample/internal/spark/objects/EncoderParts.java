package dev.jsonsample.internal.spark.objects;

import static java.util.Map.entry;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.DeserializerBuildHelper;
import org.apache.spark.sql.catalyst.SerializerBuildHelper;
import org.apache.spark.sql.catalyst.analysis.GetColumnByOrdinal;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.EncoderField;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * What the encoder of one type is made of: our codec, and Spark's description of the type in {@code
 * AgnosticEncoders}, which are no stable API. Those of a container are built from its contents'.
 */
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

  /** Gives the schema, and the expressions wherever Spark derives them itself. */
  private final AgnosticEncoder<?> agnostic;

  /**
   * The same for reading. It differs for a record, which is written as a bean, by its accessors,
   * but read as a Scala product, by its constructor.
   */
  private final AgnosticEncoder<?> forReading;

  private final ValueCodec codec;

  /** The type of what the codec writes. As with Spark's serializers, it has no metadata. */
  private final DataType type;

  private EncoderParts(
      AgnosticEncoder<?> agnostic, AgnosticEncoder<?> forReading, ValueCodec codec, DataType type) {
    this.agnostic = agnostic;
    this.forReading = forReading;
    this.codec = codec;
    this.type = type;
  }

  public static EncoderParts scalar(Type scalar) {
    DataType type = SparkTypes.columnTypeOf(scalar);
    if (type instanceof DecimalType) {
      AgnosticEncoder<?> decimal =
          new AgnosticEncoders.JavaDecimalEncoder((DecimalType) type, false);
      return new EncoderParts(decimal, decimal, new DecimalCodec((DecimalType) type), type);
    }
    // Spark 3.5, which this is compiled against, lacks the encoder of a variant.
    AgnosticEncoder<?> agnostic =
        scalar == Scalar.VARIANT
            ? (AgnosticEncoder<?>)
                SparkInternals.singleton(AgnosticEncoders.class.getName() + "$VariantEncoder")
            : Objects.requireNonNull(SCALARS.get(type));
    return new EncoderParts(agnostic, agnostic, ScalarCodec.valueOf(scalar.ddl()), type);
  }

  /** The parts of an array of this type. */
  public EncoderParts list() {
    return new EncoderParts(
        listOf(agnostic),
        listOf(forReading),
        new ListCodec(codec),
        DataTypes.createArrayType(type));
  }

  /** The parts of a map from text to this type. */
  public EncoderParts map() {
    DataType map = DataTypes.createMapType(DataTypes.StringType, type);
    return new EncoderParts(mapOf(agnostic), mapOf(forReading), new MapCodec(codec), map);
  }

  private static AgnosticEncoder<?> listOf(AgnosticEncoder<?> element) {
    return new AgnosticEncoders.IterableEncoder<>(tagOf(List.class), element, true, false);
  }

  private static AgnosticEncoder<?> mapOf(AgnosticEncoder<?> value) {
    AgnosticEncoder<?> key = AgnosticEncoders.StringEncoder$.MODULE$;
    return new AgnosticEncoders.MapEncoder<>(tagOf(Map.class), key, value, true);
  }

  /** The parts of a struct, from its class, its fields and the parts of each. */
  public static EncoderParts struct(
      GeneratedClass target, List<Field> fields, List<EncoderParts> values) {
    List<EncoderField> written = new ArrayList<>();
    List<EncoderField> read = new ArrayList<>();
    StructField[] columns = new StructField[fields.size()];
    for (int i = 0; i < columns.length; i++) {
      String name = fields.get(i).column();
      Metadata metadata = SparkTypes.columnMetadataOf(fields.get(i));
      Option<String> getter = Option.apply(target.getter(i));
      Option<String> setter = Option.apply(target.setter(i));
      EncoderParts value = values.get(i);
      written.add(new EncoderField(name, value.agnostic, true, metadata, getter, setter));
      read.add(new EncoderField(name, value.forReading, true, metadata, getter, setter));
      columns[i] = DataTypes.createStructField(name, value.type, true);
    }
    StructCodec codec =
        new StructCodec(
            target, values.stream().map(value -> value.codec).toArray(ValueCodec[]::new));
    StructType type = new StructType(columns);
    ClassTag<Object> tag = tagOf(target.type);
    AgnosticEncoder<?> bean =
        SparkInternals.construct(AgnosticEncoders.JavaBeanEncoder.class, tag, Scala.list(written));
    if (!target.isRecord) {
      return new EncoderParts(bean, bean, codec, type);
    }
    AgnosticEncoder<?> product =
        SparkInternals.construct(
            AgnosticEncoders.ProductEncoder.class, tag, Scala.list(read), Option.empty());
    AgnosticEncoder<?> agnostic =
        SparkVersion.isSpark3()
            ? bean
            : RecordEncoder.of(bean, new StructExpressions(codec, type, product));
    return new EncoderParts(agnostic, product, codec, type);
  }

  /** The encoder in the form that a Dataset takes. The caller vouches for {@code T}. */
  @SuppressWarnings("unchecked")
  public <T> Encoder<T> toEncoder() {
    if (codec instanceof StructCodec) {
      return (Encoder<T>) structEncoder();
    }
    return (Encoder<T>)
        (SparkVersion.isSpark3()
            ? encoderOf(
                SerializerBuildHelper.createSerializer(agnostic),
                DeserializerBuildHelper.createDeserializer(forReading))
            : agnostic);
  }

  private Encoder<?> structEncoder() {
    StructExpressions struct =
        new StructExpressions((StructCodec) codec, (StructType) type, forReading);
    Encoder<?> encoder =
        encoderOf(
            struct.serializer(new BoundReference(0, struct.objectType, true)),
            struct.deserializer(new GetColumnByOrdinal(0, type)));
    // Spark takes an encoder's schema from its serializer, which loses our rules in the metadata.
    SparkInternals.overwrite(encoder, "schema", agnostic.schema());
    return encoder;
  }

  private Encoder<?> encoderOf(Expression serializer, Expression deserializer) {
    return SparkVersion.isSpark3()
        ? new ExpressionEncoder<>(serializer, deserializer, agnostic.clsTag())
        : SparkInternals.construct(ExpressionEncoder.class, agnostic, serializer, deserializer);
  }

  private static ClassTag<Object> tagOf(Class<?> type) {
    return ClassTag$.MODULE$.apply(type);
  }
}

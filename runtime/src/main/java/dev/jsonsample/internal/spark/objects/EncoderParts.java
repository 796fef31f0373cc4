package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.DeserializerBuildHelper;
import org.apache.spark.sql.catalyst.SerializerBuildHelper;
import org.apache.spark.sql.catalyst.analysis.GetColumnByOrdinal;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.ExpressionEncoder;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * What the encoder of one type is made of: our codec, and Spark's description of the type in {@code
 * AgnosticEncoders}, which are no stable API. Those of a container are built from its contents'.
 */
public final class EncoderParts {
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
    AgnosticEncoder<?> agnostic = AgnosticTypes.scalar(scalar);
    ValueCodec codec =
        type instanceof DecimalType
            ? new DecimalCodec((DecimalType) type)
            : ScalarCodec.valueOf(scalar.ddl());
    return new EncoderParts(agnostic, agnostic, codec, type);
  }

  /** The parts of an array of this type. */
  public EncoderParts list() {
    return new EncoderParts(
        AgnosticTypes.list(agnostic),
        AgnosticTypes.list(forReading),
        new ListCodec(codec),
        DataTypes.createArrayType(type));
  }

  /** The parts of a map from text to this type. */
  public EncoderParts map() {
    DataType map = DataTypes.createMapType(DataTypes.StringType, type);
    return new EncoderParts(
        AgnosticTypes.map(agnostic), AgnosticTypes.map(forReading), new MapCodec(codec), map);
  }

  /** The parts of a struct, from its class, its fields and the parts of each. */
  public static EncoderParts struct(
      GeneratedClass target, List<Field> fields, List<EncoderParts> values) {
    List<AgnosticEncoder<?>> written = new ArrayList<>();
    List<AgnosticEncoder<?>> read = new ArrayList<>();
    StructField[] columns = new StructField[fields.size()];
    for (int i = 0; i < columns.length; i++) {
      EncoderParts value = values.get(i);
      written.add(value.agnostic);
      read.add(value.forReading);
      columns[i] = DataTypes.createStructField(fields.get(i).column(), value.type, true);
    }
    StructCodec codec =
        new StructCodec(
            target, values.stream().map(value -> value.codec).toArray(ValueCodec[]::new));
    StructType type = new StructType(columns);
    AgnosticEncoder<?> bean = AgnosticTypes.bean(target, fields, written);
    if (!target.isRecord) {
      return new EncoderParts(bean, bean, codec, type);
    }
    AgnosticEncoder<?> product = AgnosticTypes.product(target, fields, read);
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
}

package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.json.parse.KeyMatcher;
import dev.jsonsample.internal.rules.schema.FieldPath;
import dev.jsonsample.internal.rules.schema.Scalar;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Builds the tree of decoders for a schema. */
final class DecoderFactory {
  private static final Map<DataType, Scalar> SCALARS =
      Map.ofEntries(
          Map.entry(DataTypes.BooleanType, Scalar.BOOLEAN),
          Map.entry(DataTypes.ByteType, Scalar.TINYINT),
          Map.entry(DataTypes.ShortType, Scalar.SMALLINT),
          Map.entry(DataTypes.IntegerType, Scalar.INT),
          Map.entry(DataTypes.LongType, Scalar.BIGINT),
          Map.entry(DataTypes.FloatType, Scalar.FLOAT),
          Map.entry(DataTypes.DoubleType, Scalar.DOUBLE),
          Map.entry(DataTypes.BinaryType, Scalar.BINARY),
          Map.entry(DataTypes.DateType, Scalar.DATE),
          Map.entry(DataTypes.TimestampType, Scalar.TIMESTAMP),
          Map.entry(DataTypes.TimestampNTZType, Scalar.TIMESTAMP_NTZ));

  private final Workspace work;
  private final TimeSettings times;

  /** The matcher of each struct that was built. */
  final Map<FieldPath, KeyMatcher> matchers = new HashMap<>();

  DecoderFactory(Workspace work, TimeSettings times) {
    this.work = work;
    this.times = times;
  }

  /** Whether there is a decoder for this type itself, whatever is inside it. */
  static boolean supports(DataType type) {
    return SCALARS.containsKey(type)
        || type instanceof StringType
        || type instanceof DecimalType
        || type instanceof StructType
        || type instanceof ArrayType
        || (type instanceof MapType && ((MapType) type).keyType() instanceof StringType)
        || type.equals(DataTypes.NullType);
  }

  /** The field at {@code unkeyed}, if there is one, is read from no key. */
  StructDecoder struct(List<StructField> fields, int writtenCount, int unkeyed, Place place) {
    Map<String, Integer> fieldsByKey = new HashMap<>();
    List<ValueDecoder> decoders = new ArrayList<>();
    BitSet required = new BitSet();
    for (StructField field : fields) {
      String key = FieldRules.key(field);
      if (decoders.size() != unkeyed) {
        fieldsByKey.put(key, decoders.size());
        required.set(decoders.size(), FieldRules.required(field));
      }
      decoders.add(decoder(field.dataType(), field, place.field(key)));
    }
    KeyMatcher keys = new KeyMatcher(work.in, fieldsByKey);
    matchers.put(place.path(), keys);
    return new StructDecoder(work, place, keys, decoders, required, writtenCount);
  }

  private ValueDecoder decoder(DataType type, StructField field, Place place) {
    if (type instanceof StringType) {
      return new StringDecoder(work, place);
    }
    if (type instanceof StructType) {
      List<StructField> fields = List.of(((StructType) type).fields());
      return struct(fields, fields.size(), RecordDecoder.NO_NOTE, place);
    }
    if (type instanceof ArrayType) {
      DataType element = ((ArrayType) type).elementType();
      return new ArrayDecoder(work, place, decoder(element, field, place.element()));
    }
    if (type instanceof MapType) {
      DataType value = ((MapType) type).valueType();
      return new MapDecoder(work, place, decoder(value, field, place.mapValue()));
    }
    if (type instanceof DecimalType) {
      return new DecimalDecoder(work, place, (DecimalType) type);
    }
    Scalar scalar = SCALARS.get(type);
    return scalar == null
        ? new VoidDecoder(work, place)
        : scalarDecoder(scalar, type.defaultSize(), field, place);
  }

  private ValueDecoder scalarDecoder(Scalar type, int width, StructField field, Place place) {
    if (type.isTemporal()) {
      return new TemporalDecoder(work, place, type, FieldRules.format(field), times);
    }
    switch (type) {
      case BOOLEAN:
        return new BooleanDecoder(work, place);
      case BINARY:
        return new BinaryDecoder(work, place);
      case FLOAT:
      case DOUBLE:
        return new FloatingDecoder(work, place, FieldRules.quoted(field), type);
      default:
        return new IntegerDecoder(work, place, FieldRules.quoted(field), type, width);
    }
  }
}

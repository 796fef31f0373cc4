package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Converts between our schema types and Spark's. No other code reads a field's metadata. */
public final class SparkTypes {
  private static final Map<Scalar, DataType> SCALARS = new ConcurrentHashMap<>();

  private SparkTypes() {}

  /** The record as {@code SCHEMA} has it: keys are the names, and a required field is NOT NULL. */
  public static StructType schemaOf(Struct record) {
    return (StructType) record.accept(ToSpark.SCHEMA);
  }

  /**
   * The record as a Dataset has it. Every field is nullable, a required one too: Spark's file
   * sources make it so, and a permissive read gives nulls that must still become objects.
   */
  public static StructType columnsOf(Struct record) {
    return (StructType) columnTypeOf(record);
  }

  /** The same for any type. */
  public static DataType columnTypeOf(Type type) {
    return type.accept(ToSpark.DATASET);
  }

  /** The metadata of a field's column in a Dataset. */
  public static Metadata columnMetadataOf(Field field) {
    return toMetadata(field.columnMetadata());
  }

  /**
   * The same for an alias that a sink must see. Spark's optimizer drops an alias with no metadata,
   * which brings back the rules of the column beneath it.
   */
  public static Metadata aliasMetadataOf(Field field) {
    return toMetadata(field.nonEmptyColumnMetadata());
  }

  /** The tree of a Dataset's schema. An {@linkplain #unsupportedIn unsupported} type is VOID. */
  public static Struct structOf(StructType columns) {
    return (Struct) typeOf(columns, unsupported -> {});
  }

  /** The same for one column. */
  public static Field fieldOf(StructField column) {
    return fieldOf(column, unsupported -> {});
  }

  /** Whether a table gives the column a {@code DEFAULT}. */
  public static boolean hasDefault(StructField column) {
    return column.getExistenceDefaultValue().isDefined();
  }

  /** The first type, at any depth, that the tree has no type for. */
  public static Optional<DataType> unsupportedIn(DataType type) {
    List<DataType> found = new ArrayList<>();
    Type unused = typeOf(type, found::add);
    return found.stream().findFirst();
  }

  /** A field's metadata, with the rule {@code required} added. */
  static Metadata asRequired(Metadata metadata) {
    Metadata rule = toMetadata(FieldRules.NONE.with(FieldRule.REQUIRED, true).toMetadata());
    return new MetadataBuilder().withMetadata(metadata).withMetadata(rule).build();
  }

  private static Field fieldOf(StructField column, Consumer<DataType> unsupported) {
    Type type = typeOf(column.dataType(), unsupported);
    return Field.ofColumn(column.name(), type, Scala.toJavaMap(column.metadata().map()));
  }

  private static Type typeOf(DataType type, Consumer<DataType> unsupported) {
    if (type instanceof StructType) {
      List<Field> fields = new ArrayList<>();
      for (StructField column : ((StructType) type).fields()) {
        fields.add(fieldOf(column, unsupported));
      }
      return new Struct(fields);
    }
    if (type instanceof ArrayType) {
      return new ArrayOf(typeOf(((ArrayType) type).elementType(), unsupported));
    }
    if (type instanceof MapType && ((MapType) type).keyType() instanceof StringType) {
      return new MapOf(typeOf(((MapType) type).valueType(), unsupported));
    }
    if (type instanceof DecimalType) {
      return new Decimal(((DecimalType) type).precision(), ((DecimalType) type).scale());
    }
    if (type instanceof StringType) {
      return Scalar.STRING; // Whatever its collation.
    }
    for (Scalar scalar : Scalar.values()) {
      if (scalar.typeName().equals(type.typeName()) && columnTypeOf(scalar).equals(type)) {
        return scalar;
      }
    }
    unsupported.accept(type);
    return Scalar.VOID;
  }

  /** The entries of metadata whose values are all text. */
  public static Map<String, String> textsIn(Metadata metadata) {
    Map<String, String> texts = new HashMap<>();
    Scala.toJavaMap(metadata.map()).forEach((name, value) -> texts.put(name, (String) value));
    return texts;
  }

  /** Metadata with these entries, whose values are text or booleans. */
  public static Metadata toMetadata(Map<String, ?> entries) {
    MetadataBuilder metadata = new MetadataBuilder();
    entries.forEach(
        (name, value) -> {
          if (value instanceof Boolean) {
            metadata.putBoolean(name, (Boolean) value);
          } else {
            metadata.putString(name, (String) value);
          }
        });
    return metadata.build();
  }

  private enum ToSpark implements Type.Visitor<DataType> {
    SCHEMA,
    DATASET;

    @Override
    public DataType scalar(Scalar scalar) {
      if (scalar == Scalar.VARIANT && SparkVersion.isSpark3()) {
        throw UnsupportedSparkException.noVariant();
      }
      return SCALARS.computeIfAbsent(
          scalar, unused -> DataType.fromJson(JsonText.quote(scalar.typeName())));
    }

    @Override
    public DataType decimal(Decimal decimal) {
      return DataTypes.createDecimalType(decimal.precision(), decimal.scale());
    }

    @Override
    public DataType array(ArrayOf array) {
      return DataTypes.createArrayType(array.element().accept(this));
    }

    @Override
    public DataType map(MapOf map) {
      return DataTypes.createMapType(DataTypes.StringType, map.element().accept(this));
    }

    @Override
    public DataType struct(Struct struct) {
      return new StructType(struct.fields().stream().map(this::field).toArray(StructField[]::new));
    }

    private StructField field(Field field) {
      DataType type = field.type().accept(this);
      return this == SCHEMA
          ? new StructField(
              field.key(), type, !field.required(), toMetadata(field.rules().toMetadata()))
          : new StructField(field.column(), type, true, columnMetadataOf(field));
    }
  }
}

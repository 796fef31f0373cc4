package dev.jsonsample.generated;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.mapping.ValueMapper;
import dev.jsonsample.internal.mapping.ValueMappers;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import dev.jsonsample.internal.spark.objects.ConnectEncoder;
import dev.jsonsample.internal.spark.objects.EncoderParts;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * An SQL type together with the Java classes that stand for it. Generated code describes each
 * struct once in these terms, and its schema, encoder and columns all follow. Immutable.
 */
public final class Shape {
  /** BOOLEAN, as {@code Boolean}. */
  public static final Shape BOOLEAN = scalar(Scalar.BOOLEAN);

  /** TINYINT, as {@code Byte}. */
  public static final Shape TINYINT = scalar(Scalar.TINYINT);

  /** SMALLINT, as {@code Short}. */
  public static final Shape SMALLINT = scalar(Scalar.SMALLINT);

  /** INT, as {@code Integer}. */
  public static final Shape INT = scalar(Scalar.INT);

  /** BIGINT, as {@code Long}. */
  public static final Shape BIGINT = scalar(Scalar.BIGINT);

  /** FLOAT, as {@code Float}. */
  public static final Shape FLOAT = scalar(Scalar.FLOAT);

  /** DOUBLE, as {@code Double}. */
  public static final Shape DOUBLE = scalar(Scalar.DOUBLE);

  /** STRING, as {@code String}. */
  public static final Shape STRING = scalar(Scalar.STRING);

  /** BINARY, as {@code byte[]}. */
  public static final Shape BINARY = scalar(Scalar.BINARY);

  /** DATE, as {@code LocalDate}. */
  public static final Shape DATE = scalar(Scalar.DATE);

  /** TIMESTAMP, as {@code Instant}. */
  public static final Shape TIMESTAMP = scalar(Scalar.TIMESTAMP);

  /** TIMESTAMP_NTZ, as {@code LocalDateTime}. */
  public static final Shape TIMESTAMP_NTZ = scalar(Scalar.TIMESTAMP_NTZ);

  /** What the processor noted about where a type came from. */
  enum Mark {
    UNTYPED,
    MIXED,
    HINTED,
    QUOTED,
    BARE
  }

  final Type type;

  /** Always a lambda: a constructor reference would load the column class, and with it Spark. */
  final Function<Place, ?> columns;

  // Set only on a fresh copy, before it is returned.
  private @Nullable Class<?> pojo;
  private boolean isRecord;
  private @Nullable Shape element;
  private Map<String, Property> properties = Map.of();
  final Set<Mark> marks = EnumSet.noneOf(Mark.class);

  private Shape(Type type, Function<Place, ?> columns) {
    this.type = type;
    this.columns = columns;
  }

  static Shape scalar(Type type) {
    return new Shape(type, place -> new FieldColumn<>(place));
  }

  /** DECIMAL(precision, scale), as {@code BigDecimal}. */
  public static Shape decimal(int precision, int scale) {
    return scalar(new Decimal(precision, scale));
  }

  /** VARIANT, as Spark 4's {@code VariantVal}. */
  public static Shape variant() {
    return scalar(Scalar.VARIANT);
  }

  /** A struct that has no fields yet, with its POJO and the constructor of its column class. */
  public static Shape struct(Class<?> pojo, Function<Place, ?> columns) {
    Shape struct = new Shape(new Struct(List.of()), columns);
    struct.pojo = pojo;
    return struct;
  }

  /** The same for a Java record, whose components are in the order of the fields. */
  public static Shape record(Class<?> record, Function<Place, ?> columns) {
    Shape struct = struct(record, columns);
    struct.isRecord = true;
    return struct;
  }

  /** A field with this key, whose class has a property or a component called {@code name}. */
  public static Property property(String key, String name, Shape shape) {
    return new Property(new Field(key, shape.type), name, shape, name);
  }

  /** This struct with more fields. */
  public Shape with(Property... more) {
    Map<String, Property> all = new LinkedHashMap<>(properties);
    for (Property property : more) {
      all.put(property.name, property);
    }
    List<Field> fields = all.values().stream().map(property -> property.field).collect(toList());
    Shape struct = copy(new Struct(fields));
    struct.properties = all;
    return struct;
  }

  /** An array of this, as a {@code List}. */
  public Shape array() {
    return container(new ArrayOf(type));
  }

  /** A map from text to this, as a {@code Map}. */
  public Shape map() {
    return container(new MapOf(type));
  }

  /** This, noted as the default for values whose type the samples did not show. */
  public Shape untyped() {
    return marked(Mark.UNTYPED);
  }

  /** This, noted as the type of values that had several JSON types in the samples. */
  public Shape mixed() {
    return marked(Mark.MIXED);
  }

  /** This, noted as the type that a hint gave. */
  public Shape hinted() {
    return marked(Mark.HINTED);
  }

  /** This, noted as a count since 1970 that the samples show in quotes. */
  public Shape quoted() {
    return marked(Mark.QUOTED);
  }

  /** This, noted as a date or time under a pattern that the samples show as a number. */
  public Shape bare() {
    return marked(Mark.BARE);
  }

  /** The type of this struct, with keys as names. */
  public StructType structType() {
    return SparkTypes.schemaOf((Struct) type);
  }

  private Shape container(Type containerType) {
    Shape container = new Shape(containerType, place -> new ContainerColumn<>(place));
    container.element = this;
    return container;
  }

  private Shape marked(Mark mark) {
    Shape marked = copy(type);
    marked.marks.add(mark);
    return marked;
  }

  private Shape copy(Type newType) {
    Shape copy = new Shape(newType, columns);
    copy.pojo = pojo;
    copy.isRecord = isRecord;
    copy.element = element;
    copy.properties = properties;
    copy.marks.addAll(marks);
    return copy;
  }

  Shape element() {
    return Objects.requireNonNull(element, "not an array or a map");
  }

  Property propertyNamed(String name) {
    return Objects.requireNonNull(properties.get(name), name);
  }

  /**
   * The type with the rules that only writing uses. Reading takes a value with or without quotes,
   * so they are no part of the schema that users store and compare.
   */
  Type writtenType() {
    if (element != null) {
      return type.withElement(element.writtenType());
    }
    return pojo == null
        ? type
        : new Struct(properties.values().stream().map(Shape::writtenField).collect(toList()));
  }

  private static Field writtenField(Property property) {
    Field field = property.field.withType(property.shape.writtenType());
    Shape innermost = property.shape;
    while (innermost.element != null) {
      innermost = innermost.element;
    }
    return innermost.marks.contains(Mark.QUOTED)
        ? field.with(FieldRule.QUOTED, true)
        : field.with(FieldRule.BARE, innermost.marks.contains(Mark.BARE));
  }

  /** Gives this shape, which is at {@code path}, and each shape inside it. */
  void visit(FieldPath path, BiConsumer<FieldPath, Shape> action) {
    action.accept(path, this);
    if (element != null) {
      element.visit(path.element(), action);
    }
    for (Property property : properties.values()) {
      property.shape.visit(path.child(property.field.key()), action);
    }
  }

  /** Unlike with {@code Encoders.bean}, a column's name need not be that of its property. */
  <T> Encoder<T> encoder() {
    return encoder(SparkConnect.isClient());
  }

  /** The encoder for a Spark Connect client, or for classic Spark. */
  <T> Encoder<T> encoder(boolean forClient) {
    SparkVersion.requireSupported();
    return forClient ? connectEncoder().toEncoder() : encoderParts().toEncoder();
  }

  private EncoderParts encoderParts() {
    if (element != null) {
      EncoderParts inner = element.encoderParts();
      return type instanceof MapOf ? inner.map() : inner.list();
    }
    if (pojo == null) {
      return EncoderParts.scalar(type);
    }
    List<EncoderParts> values = new ArrayList<>();
    for (Property property : properties.values()) {
      values.add(property.shape.encoderParts());
    }
    return EncoderParts.struct(generatedClass(pojo), type.fields(), values);
  }

  private ConnectEncoder connectEncoder() {
    if (element != null) {
      ConnectEncoder inner = element.connectEncoder();
      return type instanceof MapOf ? inner.map() : inner.list();
    }
    if (pojo == null) {
      return ConnectEncoder.scalar(type);
    }
    return ConnectEncoder.struct(
        generatedClass(pojo),
        type.fields(),
        properties.values().stream().map(each -> each.shape.connectEncoder()).collect(toList()));
  }

  /** What makes and takes apart Java values of this shape with no Spark. */
  ValueMapper mapper() {
    if (element != null) {
      ValueMapper inner = element.mapper();
      return type instanceof MapOf ? ValueMappers.map(inner) : ValueMappers.list(inner);
    }
    if (pojo == null) {
      return ValueMappers.scalar(type);
    }
    return ValueMappers.struct(
        generatedClass(pojo),
        properties.values().stream().map(property -> property.shape.mapper()).collect(toList()));
  }

  private GeneratedClass generatedClass(Class<?> target) {
    List<String> names =
        properties.values().stream().map(property -> property.member).collect(toList());
    return new GeneratedClass(target, isRecord, names);
  }
}

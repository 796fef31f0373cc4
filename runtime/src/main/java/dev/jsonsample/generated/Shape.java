package dev.jsonsample.generated;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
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

  private final Type type;
  private final Function<Place, ?> columns;

  // Set only on a fresh copy, before it is returned.
  private @Nullable Shape element;
  private @Nullable Class<?> pojo;
  private Map<String, Property> properties = Map.of();
  private boolean untyped;
  private boolean mixed;
  private boolean hinted;

  private Shape(Type type, Function<Place, ?> columns) {
    this.type = type;
    this.columns = columns;
  }

  private static Shape scalar(Type type) {
    return new Shape(type, FieldColumn::new);
  }

  /** DECIMAL(precision, scale), as {@code BigDecimal}. */
  public static Shape decimal(int precision, int scale) {
    return scalar(new Decimal(precision, scale));
  }

  /** A struct that has no fields yet, with its POJO and the constructor of its column class. */
  public static Shape struct(Class<?> pojo, Function<Place, ?> columns) {
    Shape struct = new Shape(new Struct(List.of()), columns);
    struct.pojo = pojo;
    return struct;
  }

  /** A field with this key, whose POJO has a getter and a setter for {@code name}. */
  public static Property property(String key, String name, Shape shape) {
    return new Property(key, name, shape);
  }

  /** This struct with more fields. */
  public Shape with(Property... more) {
    Map<String, Property> all = new LinkedHashMap<>(properties);
    for (Property property : more) {
      all.put(property.name(), property);
    }
    Shape struct = copy(new Struct(all.values().stream().map(Property::field).collect(toList())));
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

  /** This, noted as a stand-in for a type that the samples did not show. */
  public Shape untyped() {
    Shape marked = copy(type);
    marked.untyped = true;
    return marked;
  }

  /** This, noted as the type of values that had several JSON types in the samples. */
  public Shape mixed() {
    Shape marked = copy(type);
    marked.mixed = true;
    return marked;
  }

  /** This, noted as the type that a hint gave. */
  public Shape hinted() {
    Shape marked = copy(type);
    marked.hinted = true;
    return marked;
  }

  /** The type of this struct, with keys as names. */
  public StructType structType() {
    return SparkTypes.schemaOf((Struct) type);
  }

  private Shape container(Type containerType) {
    Shape container = new Shape(containerType, ContainerColumn::new);
    container.element = this;
    return container;
  }

  private Shape copy(Type newType) {
    Shape copy = new Shape(newType, columns);
    copy.element = element;
    copy.pojo = pojo;
    copy.properties = properties;
    copy.untyped = untyped;
    copy.mixed = mixed;
    copy.hinted = hinted;
    return copy;
  }

  Type type() {
    return type;
  }

  Object columnsAt(Place place) {
    return columns.apply(place);
  }

  boolean isContainer() {
    return element != null;
  }

  Shape element() {
    return Objects.requireNonNull(element, "not an array or a map");
  }

  Class<?> pojo() {
    return Objects.requireNonNull(pojo, "not a struct");
  }

  Collection<Property> properties() {
    return properties.values();
  }

  Property propertyNamed(String name) {
    return Objects.requireNonNull(properties.get(name), name);
  }

  boolean isUntyped() {
    return untyped;
  }

  boolean isMixed() {
    return mixed;
  }

  boolean isHinted() {
    return hinted;
  }
}

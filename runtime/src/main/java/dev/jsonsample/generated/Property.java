package dev.jsonsample.generated;

import dev.jsonsample.internal.rules.schema.MetadataKeys;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StructField;

/** One field of a struct's {@link Shape}. Immutable. */
public final class Property {
  private final String key;
  private final String name;
  private final Shape shape;
  private final String column;
  private final Metadata metadata;

  Property(String key, String name, Shape shape) {
    this(key, name, shape, key, Metadata.empty());
  }

  private Property(String key, String name, Shape shape, String column, Metadata metadata) {
    this.key = key;
    this.name = name;
    this.shape = shape;
    this.column = column;
    this.metadata = metadata;
  }

  /** This field under another name in Datasets, as a key that differs only by case needs. */
  public Property column(String columnName) {
    return new Property(key, name, shape, columnName, metadata);
  }

  /** This field with an entry in its metadata. */
  public Property meta(String entry, String value) {
    return new Property(key, name, shape, column, builder().putString(entry, value).build());
  }

  /** This field with an entry in its metadata. */
  public Property meta(String entry, boolean value) {
    return new Property(key, name, shape, column, builder().putBoolean(entry, value).build());
  }

  private MetadataBuilder builder() {
    return new MetadataBuilder().withMetadata(metadata);
  }

  String name() {
    return name;
  }

  Shape shape() {
    return shape;
  }

  String columnName() {
    return column;
  }

  /** The field as {@code SCHEMA} has it. */
  StructField field() {
    boolean required =
        metadata.contains(MetadataKeys.REQUIRED) && metadata.getBoolean(MetadataKeys.REQUIRED);
    return new StructField(key, shape.type(), !required, metadata);
  }

  /** The metadata of its column, which tells a source the key if the column has another name. */
  Metadata columnMetadata() {
    return column.equals(key) ? metadata : builder().putString(MetadataKeys.KEY, key).build();
  }

  /** The name of its getter or setter, by the JavaBeans convention. */
  String accessor(String prefix) {
    return prefix + Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}

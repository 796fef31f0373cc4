package dev.jsonsample.generated;

import dev.jsonsample.internal.core.schema.Field;
import java.util.Map;

/** One field of a struct's {@link Shape}. Immutable. */
public final class Property {
  private final Field field;
  private final String name;
  private final Shape shape;

  Property(String key, String name, Shape shape) {
    this(new Field(key, shape.type()), name, shape);
  }

  private Property(Field field, String name, Shape shape) {
    this.field = field;
    this.name = name;
    this.shape = shape;
  }

  /** This field under another name in Datasets, as a key that differs only by case needs. */
  public Property column(String columnName) {
    return new Property(field.withColumn(columnName), name, shape);
  }

  /** This field with an entry in its metadata. */
  public Property meta(String entry, String value) {
    return withEntry(entry, value);
  }

  /** This field with an entry in its metadata. */
  public Property meta(String entry, boolean value) {
    return withEntry(entry, value);
  }

  private Property withEntry(String entry, Object value) {
    Map<String, Object> metadata = field.columnMetadata();
    metadata.put(entry, value);
    return new Property(Field.ofColumn(field.column(), field.type(), metadata), name, shape);
  }

  String name() {
    return name;
  }

  Shape shape() {
    return shape;
  }

  Field field() {
    return field;
  }

  /** The name of its getter or setter, by the JavaBeans convention. */
  String accessor(String prefix) {
    return prefix + Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }
}

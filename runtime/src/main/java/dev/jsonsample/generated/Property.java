package dev.jsonsample.generated;

import dev.jsonsample.internal.core.schema.Field;
import java.util.Map;

/** One field of a struct's {@link Shape}. Immutable. */
public final class Property {
  final Field field;
  final String name;
  final Shape shape;

  /**
   * The name in the Java class, which {@link #component} may set apart from that in the columns.
   */
  final String member;

  Property(Field field, String name, Shape shape, String member) {
    this.field = field;
    this.name = name;
    this.shape = shape;
    this.member = member;
  }

  /** This field under another name in Datasets, as a key that differs only by case needs. */
  public Property column(String columnName) {
    return new Property(field.withColumn(columnName), name, shape, member);
  }

  /** This field under another name in its record, as a key such as {@code wait} needs. */
  public Property component(String componentName) {
    return new Property(field, name, shape, componentName);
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
    return new Property(
        Field.ofColumn(field.column(), field.type(), metadata), name, shape, member);
  }
}

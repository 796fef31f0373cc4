package dev.jsonsample.generated;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.spark.NameMatching;
import java.util.function.BiFunction;
import org.apache.spark.sql.Column;

/** Where a field lies in a row, such as {@code msg.id}. Generated column classes take one. */
public final class Place {
  final Shape shape;
  final Column column;
  private final BiFunction<String, Shape, Place> field;

  private Place(Shape shape, Column column, BiFunction<String, Shape, Place> field) {
    this.shape = shape;
    this.column = column;
    this.field = field;
  }

  /** The whole row, whose columns are what {@code col("msg.id")} gives. */
  static Place ofRow(Shape shape) {
    return new Place(shape, col("*"), (name, child) -> atPath(NameMatching.quote(name), child));
  }

  /** The value of any expression. */
  static Place of(Column value, Shape shape) {
    return new Place(shape, value, fieldsOf(value));
  }

  private static Place atPath(String path, Shape shape) {
    return new Place(
        shape, col(path), (name, child) -> atPath(path + "." + NameMatching.quote(name), child));
  }

  /** Each field is named as {@code col("e.time")} would be, and not after its whole expression. */
  private static BiFunction<String, Shape, Place> fieldsOf(Column struct) {
    return (name, shape) -> {
      Column value = struct.getField(name);
      return new Place(shape, value.as(name), fieldsOf(value));
    };
  }

  /** The columns of the property with this Java name, as the class that its shape constructs. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Naming it would slow javac on deep types.
  public <C> C child(String propertyName) {
    Property property = shape.propertyNamed(propertyName);
    return field.apply(property.field.column(), property.shape).columns();
  }

  /** The generator declares each field as the class that its shape constructs. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <C> C columns() {
    return (C) shape.columns.apply(this);
  }
}

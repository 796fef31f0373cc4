package dev.jsonsample.internal.core.schema;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A Spark SQL type, as an immutable value. {@code toString} gives its DDL.
 *
 * <p>Code that treats each kind of type in its own way uses a {@link Visitor}, so that a new kind
 * is a compile error there. Code that only walks the tree uses {@link SchemaNode}.
 */
public interface Type extends Serializable {
  /** One method for each kind of type. */
  interface Visitor<R> {
    R scalar(Scalar scalar);

    R decimal(Decimal decimal);

    R array(ArrayOf array);

    R map(MapOf map);

    R struct(Struct struct);
  }

  <R> R accept(Visitor<R> visitor);

  /** The type as Spark's DDL parser reads it, with field comments and NOT NULL. */
  String ddl();

  /** The type of an array's elements or of a map's values. Null for any other type. */
  default @Nullable Type element() {
    return null;
  }

  /** An array or a map like this one, with another type of element. */
  default Type withElement(Type other) {
    throw new IllegalStateException(this + " has no elements");
  }

  /** Whether this is DATE, TIMESTAMP or TIMESTAMP_NTZ. */
  default boolean isTemporal() {
    return this == Scalar.DATE || this == Scalar.TIMESTAMP || this == Scalar.TIMESTAMP_NTZ;
  }

  /** Whether this is an integer type, FLOAT, DOUBLE or a DECIMAL. */
  default boolean isNumeric() {
    return this instanceof Decimal || EnumSet.range(Scalar.TINYINT, Scalar.DOUBLE).contains(this);
  }

  /** Whether this is an array, a map or a struct. */
  default boolean isContainer() {
    return element() != null || this instanceof Struct;
  }

  /** The fields of a struct. Empty for any other type. */
  default List<Field> fields() {
    return List.of();
  }

  /**
   * A copy in which the fields of each struct are replaced by a function of its path and fields. A
   * struct is changed before those inside it.
   */
  default Type rewriteStructs(BiFunction<FieldPath, List<Field>, List<Field>> change) {
    return rewrite(this, FieldPath.ROOT, change);
  }

  private static Type rewrite(
      Type type, FieldPath path, BiFunction<FieldPath, List<Field>, List<Field>> change) {
    if (type instanceof Struct) {
      List<Field> fields = new ArrayList<>(change.apply(path, type.fields()));
      fields.replaceAll(
          field -> field.withType(rewrite(field.type(), path.child(field.key()), change)));
      return new Struct(fields);
    }
    Type element = type.element();
    return element == null ? type : type.withElement(rewrite(element, path.element(), change));
  }
}

package dev.jsonsample.internal.core.schema;

import java.io.Serializable;
import java.util.List;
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

  /** Whether this is an array, a map or a struct. */
  default boolean isContainer() {
    return element() != null || this instanceof Struct;
  }

  /** The fields of a struct. Empty for any other type. */
  default List<Field> fields() {
    return List.of();
  }
}

package dev.jsonsample.internal.rules.schema;

/**
 * A Spark SQL type, as an immutable value: a {@link Scalar}, {@link Decimal}, {@link ArrayOf},
 * {@link MapOf} or {@link Struct}. {@code toString} gives its DDL.
 */
public interface Type {
  /** The type as Spark's DDL parser reads it, with field comments and NOT NULL. */
  String ddl();
}

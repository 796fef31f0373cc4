package dev.jsonsample.internal.core.schema;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The Spark SQL types that have no parameters, under their DDL names. A switch over them has no
 * default, so that the build fails wherever a new one must be handled.
 */
public enum Scalar implements Type {
  BOOLEAN,
  TINYINT,
  SMALLINT,
  INT,
  BIGINT,
  FLOAT,
  DOUBLE,
  STRING,
  BINARY,
  DATE,
  TIMESTAMP,
  TIMESTAMP_NTZ,

  /** Any JSON value, in a binary form. Only Spark 4 has it. */
  VARIANT,

  /** Only null fits. A schema given to a reader may have it, but no generated schema does. */
  VOID;

  private static final Map<Scalar, String> RENAMED =
      Map.of(TINYINT, "byte", SMALLINT, "short", INT, "integer", BIGINT, "long");

  /** Those that inference or a hint can give. */
  public static Set<Scalar> declarable() {
    return EnumSet.complementOf(EnumSet.of(VOID));
  }

  /** The name in the JSON form of a Spark schema, which is not always the name in DDL. */
  public String typeName() {
    return RENAMED.getOrDefault(this, name().toLowerCase(Locale.ROOT));
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.scalar(this);
  }

  @Override
  public String ddl() {
    return name();
  }
}

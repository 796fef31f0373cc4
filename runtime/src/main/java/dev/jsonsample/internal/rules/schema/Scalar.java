package dev.jsonsample.internal.rules.schema;

/** The types that have no parameters, under their DDL names. */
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
  TIMESTAMP_NTZ;

  @Override
  public String ddl() {
    return name();
  }

  public boolean isTemporal() {
    return this == DATE || this == TIMESTAMP || this == TIMESTAMP_NTZ;
  }
}

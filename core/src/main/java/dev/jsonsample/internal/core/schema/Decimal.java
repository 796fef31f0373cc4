package dev.jsonsample.internal.core.schema;

import java.util.List;

/** The Spark SQL type DECIMAL(precision, scale). */
public final class Decimal extends CompoundType {
  private static final long serialVersionUID = 1;

  public static final int MAX_PRECISION = 38;

  private final int precision;
  private final int scale;

  public Decimal(int precision, int scale) {
    super(List.of(precision, scale));
    this.precision = precision;
    this.scale = scale;
  }

  public int precision() {
    return precision;
  }

  public int scale() {
    return scale;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.decimal(this);
  }

  @Override
  public String ddl() {
    return "DECIMAL(" + precision + "," + scale + ")";
  }
}

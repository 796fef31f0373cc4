package dev.jsonsample.internal.core.schema;

import org.jspecify.annotations.Nullable;

/** DECIMAL(precision, scale). */
public final class Decimal implements Type {
  private static final long serialVersionUID = 1;

  public static final int MAX_PRECISION = 38;

  private final int precision;
  private final int scale;

  public Decimal(int precision, int scale) {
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Decimal
        && precision == ((Decimal) other).precision
        && scale == ((Decimal) other).scale;
  }

  @Override
  public int hashCode() {
    return 31 * precision + scale;
  }

  @Override
  public String toString() {
    return ddl();
  }
}

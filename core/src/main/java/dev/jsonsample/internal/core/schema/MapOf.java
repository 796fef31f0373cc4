package dev.jsonsample.internal.core.schema;

import org.jspecify.annotations.Nullable;

/** A map, whose keys are always text and whose values may be null. */
public final class MapOf implements Type {
  private static final long serialVersionUID = 1;

  private final Type value;

  public MapOf(Type value) {
    this.value = value;
  }

  @Override
  public Type element() {
    return value;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.map(this);
  }

  @Override
  public String ddl() {
    return "MAP<STRING, " + value.ddl() + ">";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MapOf && value.equals(((MapOf) other).value);
  }

  @Override
  public int hashCode() {
    return 31 * value.hashCode() + 2;
  }

  @Override
  public String toString() {
    return ddl();
  }
}

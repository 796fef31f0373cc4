package dev.jsonsample.internal.core.schema;

import java.util.List;

/** The Spark SQL type MAP, whose keys are always strings and whose values may be null. */
public final class MapOf extends CompoundType {
  private static final long serialVersionUID = 1;

  private final Type value;

  public MapOf(Type value) {
    super(List.of(value));
    this.value = value;
  }

  @Override
  public Type element() {
    return value;
  }

  @Override
  public Type withElement(Type other) {
    return new MapOf(other);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.map(this);
  }

  @Override
  public String ddl() {
    return "MAP<STRING, " + value.ddl() + ">";
  }
}

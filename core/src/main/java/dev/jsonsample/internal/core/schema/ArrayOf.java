package dev.jsonsample.internal.core.schema;

import java.util.List;

/** The Spark SQL type ARRAY, whose elements may be null. */
public final class ArrayOf extends CompoundType {
  private static final long serialVersionUID = 1;

  private final Type element;

  public ArrayOf(Type element) {
    super(List.of(element));
    this.element = element;
  }

  @Override
  public Type element() {
    return element;
  }

  @Override
  public Type withElement(Type other) {
    return new ArrayOf(other);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.array(this);
  }

  @Override
  public String ddl() {
    return "ARRAY<" + element.ddl() + ">";
  }
}

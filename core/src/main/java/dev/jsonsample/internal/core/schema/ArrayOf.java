package dev.jsonsample.internal.core.schema;

import org.jspecify.annotations.Nullable;

/** An array, whose elements may be null. */
public final class ArrayOf implements Type {
  private static final long serialVersionUID = 1;

  private final Type element;

  public ArrayOf(Type element) {
    this.element = element;
  }

  @Override
  public Type element() {
    return element;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.array(this);
  }

  @Override
  public String ddl() {
    return "ARRAY<" + element.ddl() + ">";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArrayOf && element.equals(((ArrayOf) other).element);
  }

  @Override
  public int hashCode() {
    return 31 * element.hashCode() + 1;
  }

  @Override
  public String toString() {
    return ddl();
  }
}

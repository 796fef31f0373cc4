package dev.jsonsample.internal.core.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The base of every {@link Type} but {@link Scalar}. Equality is by kind and by parts. */
abstract class CompoundType implements Type {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // List.copyOf gives a serializable list.
  private final List<?> parts;

  CompoundType(List<?> parts) {
    this.parts = List.copyOf(parts);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof CompoundType
        && getClass().isInstance(other)
        && parts.equals(((CompoundType) other).parts);
  }

  @Override
  public final int hashCode() {
    return parts.hashCode();
  }

  @Override
  public final String toString() {
    return ddl();
  }
}

package dev.jsonsample;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One record of a {@link TypedReader#checked() checked} read: a value if it is sound, or else a
 * problem. Exactly one of the two is null. In a Dataset they are the struct columns {@code value}
 * and {@code problem}.
 *
 * @param <T> the generated POJO or record
 */
public final class Checked<T> implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // It is serializable if its value is.
  private final @Nullable T value;

  private final @Nullable BadRecord problem;

  /**
   * Creates a result, as a test of the code that takes one might.
   *
   * @param value the record, or null if it is bad
   * @param problem what is wrong, or null if nothing is
   * @throws IllegalArgumentException unless exactly one is null
   */
  public Checked(@Nullable T value, @Nullable BadRecord problem) {
    if ((value == null) == (problem == null)) {
      throw new IllegalArgumentException(
          "A Checked needs either a value or a problem, but has "
              + (value == null ? "neither." : "both."));
    }
    this.value = value;
    this.problem = problem;
  }

  /**
   * The record, if it is sound.
   *
   * @return the value, or null if there is a problem
   */
  public @Nullable T getValue() {
    return value;
  }

  /**
   * What is wrong with the record, if it is malformed or does not fit the schema.
   *
   * @return the problem, or null if there is a value
   */
  public @Nullable BadRecord getProblem() {
    return problem;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Checked
        && Objects.equals(value, ((Checked<?>) other).value)
        && Objects.equals(problem, ((Checked<?>) other).problem);
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, problem);
  }

  @Override
  public String toString() {
    return problem == null ? "Checked{value=" + value + "}" : "Checked{problem=" + problem + "}";
  }
}

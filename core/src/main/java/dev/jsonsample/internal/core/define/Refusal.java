package dev.jsonsample.internal.core.define;

/**
 * An exception that carries a compiler error, and stops the current step of defining a schema.
 * {@link Diagnostics#attempt} reports it and carries on.
 */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final Problem problem;
  final transient Anchor anchor;
  final transient Object[] arguments;

  public Refusal(Problem problem, Anchor anchor, Object... arguments) {
    super(problem.tag());
    this.problem = problem;
    this.anchor = anchor;
    this.arguments = arguments;
  }
}

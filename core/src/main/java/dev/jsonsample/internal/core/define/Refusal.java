package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.read.ReadException;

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

  /** The error as it ends a read of data, where there is no annotation to point at. */
  ReadException inData() {
    Diagnostics report = new Diagnostics();
    report.add(problem, anchor, arguments);
    return new ReadException(report.errorText());
  }
}

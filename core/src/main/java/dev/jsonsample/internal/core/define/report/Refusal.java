package dev.jsonsample.internal.core.define.report;

import java.util.List;

/** An error that ends the step which met it. Whoever can go on without that step reports it. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Occurrence occurrence;

  public Refusal(Problem problem, Anchor anchor, Object... arguments) {
    super(problem.tag());
    this.occurrence = new Occurrence(problem, anchor, List.of(arguments));
  }

  Occurrence occurrence() {
    return occurrence;
  }
}

package dev.jsonsample.internal.core.define.report;

/** A finished message, which may stand for several findings of one problem. */
public final class Diagnostic {
  public final Problem problem;
  public final Anchor anchor;
  public final String message;

  public Diagnostic(Problem problem, Anchor anchor, String message) {
    this.problem = problem;
    this.anchor = anchor;
    this.message = message;
  }
}

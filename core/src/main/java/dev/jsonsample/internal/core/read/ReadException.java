package dev.jsonsample.internal.core.read;

/**
 * Thrown when JSON or CSV cannot be read. The message says where, why and what to do. The runtime
 * hands it to users as a {@code BadRecordException}, and the processor as a compiler error.
 */
public final class ReadException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ReadProblem problem;

  /** For a failure whose file is not known here. */
  public ReadException(String message) {
    this(ReadProblem.ofInput(null, message));
  }

  public ReadException(ReadProblem problem) {
    super(problem.message());
    this.problem = problem;
  }

  public ReadProblem problem() {
    return problem;
  }

  @Override
  public String getMessage() {
    return problem.message();
  }
}
